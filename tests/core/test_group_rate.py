import pytest

import fabricbook
from fabricbook import InputError
from fabricbook_core.wiring.rings import mesh_rings, torus_rings


@pytest.mark.parametrize(
    ("system", "ranks", "options", "gigabytes", "wiring"),
    [
        ("dgx-h100", 2, {}, 450, "switch"),
        ("dgx-h100", 16, {}, 400, "network"),
        ("dgx-h100", 16, {"nics": 1}, 50, "network"),
        ("dgx-h100", 16, {"nic_rate": "800 Gbps"}, 450, "switch"),
        ("gb200-nvl72", 72, {}, 900, "switch"),
        ("mi300x-platform", 2, {}, 64, "mesh"),
        ("mi300x-platform", 8, {}, 448, "mesh"),
        ("gaudi3-platform", 2, {}, 75, "mesh"),
        ("dgx-1-v100", 8, {}, 150, "hybrid-mesh"),
        ("tpu-v5e-pod", 256, {}, 200, "torus"),
        ("a100-pcie-bridged", 2, {}, 300, "bridge"),
        ("a100-pcie-bridged", 3, {}, 31.5, "pcie"),
        ("dgx-spark", 2, {}, 25, "network"),
        ("H100 SXM", 8, {}, 450, "switch"),
        ("mi350x", 2, {}, 76.8, "mesh"),
        ("rtx-a6000", 2, {}, 31.5, "pcie"),
        ("rtx-4090", 2, {"pcie": "4x8"}, 15.75, "pcie"),
        ("rtx-4090", 2, {"pcie": "Gen5 x16"}, 31.5, "pcie"),
        ("rtx-4090", 16, {"nics": 1, "nic_rate": "10Gb/s"}, 1.25, "network"),
    ],
)
def test_group_rate(catalog, system, ranks, options, gigabytes, wiring):
    group = fabricbook.group_rate(system, ranks, records=catalog, **options)
    assert group.per_direction_bytes_per_s == pytest.approx(gigabytes * 1e9, rel=1e-3)
    assert group.wiring == wiring


@pytest.mark.parametrize(
    ("system", "ranks", "options", "cause"),
    [
        ("l40s-pcie", 16, {}, "--nics"),
        ("l40s-pcie", 16, {"nics": 2}, "--nic-rate"),
        ("l40s-pcie", 2, {"pcie": "fast"}, "4x8"),
        ("dgx-h100", 16, {"nic_rate": "400"}, "no unit"),
        ("dgx-h100", 0, {}, "--ranks"),
        ("dgx-h1000", 2, {}, "dgx-h100"),
        ("gh200", 2, {}, "system file"),
        ("missing.yaml", 2, {}, "no such"),
    ],
)
def test_refusal_names_what_is_needed(catalog, system, ranks, options, cause):
    with pytest.raises(InputError, match=cause):
        fabricbook.group_rate(system, ranks, records=catalog, **options)


def test_a_users_own_system_file_needs_no_source(catalog, tmp_path):
    path = tmp_path / "My Box.yml"
    path.write_text(
        "accelerator: RTX 3090\ncount: 4\ntopology: Bridged Pairs\npcie: 3x8\n"
        "adapters: {count: 1, fabric: ethernet-25g}\n"
    )
    groups = [fabricbook.group_rate(path, ranks, records=catalog) for ranks in (2, 4, 8)]
    assert [round(g.per_direction_bytes_per_s / 1e9, 1) for g in groups] == [56.2, 7.9, 3.1]
    path.write_text("accelerator: l40s\ncount: 4\ntopology: switch\n")
    with pytest.raises(InputError, match=r"yml:3:1: wiring: l40s has no scale-up link"):
        fabricbook.group_rate(path, 2, records=catalog)


def test_a_torus_block_wraps_only_where_it_spans_an_axis():
    assert [torus_rings((4, 4), ranks) for ranks in (2, 4, 8, 16)] == [1, 2, 3, 4]


def test_a_square_has_one_ring_each_way_and_three_of_its_corners_none():
    square = ((0, 1, 1), (1, 2, 1), (2, 3, 1), (3, 0, 1))
    assert [mesh_rings(square, ranks) for ranks in (2, 3, 4)] == [1, 0, 2]
