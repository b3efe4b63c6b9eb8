import pytest
from datasets import Dataset, load_dataset
from huggingface_hub import DatasetCard

from slotwise.dataset_scripts.corpus import corpus_info, load_corpus
from slotwise.formats.features import to_dataset
from slotwise.processing.record import drop_overlaps, record_from_tags
from slotwise_cli.main import main


def export(name, folder, *options):
    assert main(["export", name, "--output", str(folder), *options]) == 0
    return load_dataset(str(folder), name, cache_dir=str(folder.parent / "cache"))


def values(record):
    spans = drop_overlaps(record["spans"])
    return [(span["slot"], "".join(record["text"][span["start"] : span["end"]].split())) for span in spans]


def assert_tags_match_spans(splits):
    for rows in splits.values():
        assert all(values(record_from_tags(row["tokens"], row["tags"])) == values(row) for row in rows.to_list())


def test_plain_datasets_reads_an_export(tmp_path):
    splits, original = export("synthetic", tmp_path / "out"), load_corpus("synthetic")
    assert splits.num_rows == original.num_rows
    assert splits["validation"].remove_columns(["tokens", "tags"]).to_list() == original["validation"].to_list()
    assert_tags_match_spans(splits)
    card = DatasetCard.load(tmp_path / "out" / "README.md")
    assert card.data.license == "apache-2.0" and corpus_info("synthetic").credit in card.text


def test_a_tokenised_corpus_keeps_its_tokens_and_its_licence_is_flagged(mirror, tmp_path, caplog):
    splits = export("atis", tmp_path / "out", "--target", "Airline", "--validation", "target", "--shots", "5")
    assert splits.num_rows == {"train": 5679, "validation": 45, "test": 147}
    assert all(row["tokens"] == row["text"].split() for row in splits["train"].to_list())
    assert "no open licence" in caplog.text


def test_overlaps_that_tags_cannot_hold_are_reported(mirror, tmp_path, caplog):
    assert_tags_match_spans(export("restaurants8k", tmp_path / "out"))
    assert "overlap another" in caplog.text


@pytest.mark.parametrize("output", ["", "notes.txt"])
def test_nothing_is_overwritten(tmp_path, output, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["export", "synthetic", "--output", str(tmp_path / output)]) == 1
    assert "choose a new or empty folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failed_export_leaves_no_files(tmp_path, monkeypatch, capsys):
    def fill_the_disk(self, path):
        path.write_bytes(b"PAR1")
        raise OSError("No space left on device")

    rows = to_dataset([record_from_tags(["play", "jazz"], ["O", "B-genre"])])
    monkeypatch.setattr("slotwise.dataset_scripts.export.load_corpus", lambda name, **options: {"train": rows})
    monkeypatch.setattr(Dataset, "to_parquet", fill_the_disk)
    assert main(["export", "synthetic", "--output", str(tmp_path)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
