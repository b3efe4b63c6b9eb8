type: intent
name: build_chart
slots:
- name: metric
  entity: metric
  description: quantity to plot, such as revenue
  aliases: [measure, kpi]
- name: dimension
  entity: dimension
  description: field to break it down by
  aliases: [group by, segment]
- name: chart
  entity: chart
  description: kind of visual
  aliases: [type, style]
- name: period
  entity: period
  description: time span being examined
  aliases: [range, window]
- name: baseline
  entity: period
  description: time span to compare against
  aliases: [reference period, benchmark]
- name: order
  entity: order
  description: how rows are sorted
  aliases: [sort, ranking]
utterances: ['[metric] by [dimension]', '[period] [metric] [chart] chart', 'Compare [period] against [baseline].', 'Sort [order].', 'Use [baseline] as the benchmark for [period]', 'Make it a [chart]', 'versus
    [baseline]', 'The metric should be [metric].', 'Group on [dimension], ordered [order]', 'Zoom in on [period]', 'Pin the [metric] tile', '[baseline] is the reference', '[chart] view per [dimension]',
  Refresh the dashboard, Pick another metric, 'can you show me how [metric] did during [period] please', 'um is [metric] up or down compared with [baseline] overall', 'could we have a [chart] graph with
    one colour for each [dimension]', 'why does [period] look so much worse than [baseline] did', 'id like the table arranged [order] so its easier to read', 'which [dimension] had the biggest swing in
    [metric] for [period]', 'would a [chart] work better for presenting [metric] to the board', 'relative to [baseline] how are the numbers for [period] shaping up', 'can i get [metric] split out by [dimension]
    and listed [order]', 'whats causing that spike on the [chart] widget near the top', 'is there a way to overlay [baseline] as a dotted comparison', 'just give me the figures covering [period] ranked
    [order] thanks', 'how do i add a [dimension] filter to the [metric] panel', 'did we beat [baseline] on [metric] or did we fall short', who else is able to see this chart ive made]
---
type: entity
name: metric
values: [revenue, churn, DAU, signups, page views, NPS, gross margin, latency, bounce rate, ARR, headcount, average order value, uptime, CTR, refunds, tickets closed]
---
type: entity
name: dimension
values: [region, device, channel, age band, SKU, team, browser, country, product line, OS, cohort, store, campaign, sales rep, weekday, customer tier]
---
type: entity
name: chart
values: [bar, line, pie, scatter, donut, heat map, funnel, stacked area, waterfall, box plot, gauge, bubble, treemap, radar, column, sparkline]
---
type: entity
name: period
values: [Q1, q three, this month, YTD, H2, last week, the holidays, FY24, march, this quarter, twenty twenty two, last summer, the past thirty days, week nine, yesterday, launch week]
---
type: entity
name: order
values: [ascending, descending, alphabetically, highest first, worst first, a to z, chronologically, low to high, desc, asc, newest first, randomly, biggest to smallest, numerically, backwards, best on
    top]
