from examples import write_records
from fabricbook_validators.audit import audit_drafts
from fabricbook_validators.folder import read_drafts
from tools.mistakes import Planter
from tools.mutate import measure

LONE = "rates:\n  - {value: 25 GB/s, bandwidth_basis: per-direction, scope: link, source: guide}\n"
WITNESS = "  - {value: 50 GB/s, bandwidth_basis: bidirectional, scope: link, source: post}\n"


def test_a_witness_catches_one_mistake_and_not_a_shared_one(tmp_path):
    write_records(tmp_path, {"fabrics/lone.yaml": LONE, "fabrics/pair.yaml": LONE + WITNESS})
    outcomes = measure(tmp_path)
    assert outcomes.caught(is_alike=False, has_handle=True) == [True] * 12
    alone = [each.name for each, is_caught in outcomes.tried if is_caught and not each.has_handle]
    assert alone == ["source dropped"]
    assert outcomes.caught(is_alike=True) == [False] * 6
    assert outcomes.false_alarms == []


def test_every_kind_of_record_can_be_planted_in(records, catalog):
    drafts = read_drafts(records)
    audit_drafts(drafts)
    planted = {d.kind for d in drafts if list(Planter(d, catalog).mistakes())}
    assert planted >= {"fabric", "accelerator", "system", "measurement"}
