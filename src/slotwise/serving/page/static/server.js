// Calls to the server, and what the page says about them.

import { fill, h } from "./dom.js";

/** Tells of an "answer", whose `detail` is the route. */
export const server = new EventTarget();

/** GET with no `body`; otherwise POST a file as it is, or anything else as JSON. */
export async function call(route, body, query = {}) {
  const isFile = body instanceof File;
  const request = body && {
    method: "POST",
    body: isFile ? body : JSON.stringify(body),
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
  };
  const search = new URLSearchParams(isFile ? { name: body.name, ...query } : query);
  const response = await fetch(`api/${route}?${search}`, request).catch(() => {
    const causes = "the server does not answer: start it again. Your schema and corrections are kept";
    throw new Error(isFile ? `choose the file again if it has changed. Otherwise, ${causes}` : causes);
  });
  server.dispatchEvent(new CustomEvent("answer", { detail: route }));
  if (response.ok) return response.json();
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(detail ?? `the server failed (${response.status}): its terminal says why`);
}

/** The place where one part of the page reports. */
export class Messages {
  constructor(element) {
    this.element = element;
    this.pending = [];
    this.last = Promise.resolve();
  }

  static of(step) {
    return new Messages(document.querySelector(`[data-step=${step}] .says`));
  }

  say(notes = []) {
    fill(this.element, notes.map((note) => h("p", {}, note)));
  }

  alert(...message) {
    fill(this.element, h("p", { role: "alert" }, message));
  }

  /** Runs `work`, and shows its error. */
  async catching(work) {
    try {
      await work();
    } catch (error) {
      this.alert(error.message);
    }
  }

  /** Runs `work` after any that is still running, and shows the notes that it returns or its error. */
  async inTurn(waiting, work) {
    const part = this.element.parentElement;
    part.ariaBusy = "true";
    this.pending.push(waiting);
    this.last = this.last.then(async () => {
      fill(this.element, h("p", { class: "waiting" }, waiting));
      await this.catching(async () => this.say(await work()));
      this.pending.shift();
      part.ariaBusy = String(this.pending.length > 0);
    });
    await this.last;
  }

  /** As `inTurn`, for a button: a second press does nothing until the first is done. */
  async during(waiting, work) {
    if (!this.pending.includes(waiting)) await this.inTurn(waiting, work);
  }
}
