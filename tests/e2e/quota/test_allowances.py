"""Allowances, split by GPU model and by subaccount."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import pool
from support.osb import GLOBAL_ACCOUNT
from support.tables import output, rows

OWN = f"/api/v1/allowances/{GLOBAL_ACCOUNT}"


def order(broker, gpus, subaccount="lab", machine="g4dn.xlarge", **options):
    return broker.osb.provision([pool(machine=machine, min=0, max=gpus)],
                                context={"subaccount_id": subaccount}, **options)


def allowance(broker):
    return {item["globalAccount"]: item
            for item in broker.api.items("/api/v1/allowances")}[GLOBAL_ACCOUNT]


def test_a_subaccount_is_bound_by_its_part_and_by_the_whole(broker):
    broker.api.put(OWN, {"gpus": 5, "bySubaccount": {"lab": 2, "shop": 9}}, expect=200)

    order(broker, 2)
    assert "allowance of subaccount lab" in order(broker, 1, expect=400).description
    assert "of global account" in order(broker, 4, "shop", expect=400).description
    unnamed = order(broker, 3, "other").wait()
    broker.osb.update(unnamed, context={"subaccount_id": "lab"}, expect=400)

    shown = allowance(broker)
    assert shown["bySubaccount"] == {"lab": 2, "shop": 9}
    assert (shown["reservedBySubaccount"], shown["free"]) == ({"lab": 2, "other": 3}, 0)


def test_a_model_is_bound_by_its_part_until_the_allowance_is_replaced(broker):
    broker.api.put(OWN, {"gpus": 8, "byModel": {"T4": 1}, "bySubaccount": {"lab": 4}}, expect=200)
    assert "the T4 allowance" in order(broker, 2, expect=400).description
    order(broker, 3, machine="g6.xlarge")

    replaced = broker.api.put(OWN, {"gpus": 8}, expect=200).json()
    assert (replaced["byModel"], replaced["bySubaccount"]) == ({}, {})
    order(broker, 2)
    assert allowance(broker)["reservedByModel"] == {"L4": 3, "T4": 2}


@pytest.mark.parametrize("account, parts", [
    ("a", {"*": 1}), ("a", {"": 1}), ("a", {"x" * 256: 1}), ("a", {"lab": -1}), ("a", ["lab"]),
    ("a", {"l\nab": 1}), ("default", {"lab": 1})])
def test_bad_subaccounts_change_nothing(shared_broker, account, parts):
    before = shared_broker.api.items("/api/v1/allowances")
    answer = shared_broker.api.put(f"/api/v1/allowances/{account}",
                                   {"gpus": 3, "bySubaccount": parts}, expect=400)
    assert "bySubaccount" in answer.json()["description"]
    assert shared_broker.api.items("/api/v1/allowances") == before


@pytest.mark.parametrize("account", ["a%0Ab", "x" * 256, "*"])
def test_an_id_that_no_order_can_carry_is_refused(shared_broker, account):
    answer = shared_broker.api.put(f"/api/v1/allowances/{account}", {"gpus": 3}, expect=400)
    assert answer.json()["problems"][0]["path"] == "globalAccount"


def test_the_command_sets_and_lists(broker):
    output(broker, f"allowance set {GLOBAL_ACCOUNT} 6 --by-model T4=4,L4=9 --by-subaccount lab=3")
    order(broker, 2)

    assert [list(row.values())[:5] for row in rows(output(broker, "allowance"))] == [
        ["default", "all", "64", "0", "64"],
        [GLOBAL_ACCOUNT, "all", "6", "2", "4"],
        [GLOBAL_ACCOUNT, "model L4", "9", "0", "4"],
        [GLOBAL_ACCOUNT, "model T4", "4", "2", "2"],
        [GLOBAL_ACCOUNT, "subaccount lab", "3", "2", "1"]]


@pytest.mark.parametrize("line, message", [
    ("set a", "GLOBAL_ACCOUNT GPUS"), ("set a some", "whole number"),
    ("set a 1 --by-model T4", "NAME=GPUS"), ("set a 1 --by-model T4=1,T4=2", "twice"),
    ("set a 1 --by-model T5=1", "no GPU model"), ("list --by-model T4=1", "only for set")])
def test_the_command_names_a_mistake(shared_broker, line, message):
    result = shared_broker.cli("allowance", *line.split())
    assert result.returncode != 0 and message in result.stderr


def test_the_command_changes_only_what_it_names(shared_broker):
    def after(words):
        shown = json.loads(output(shared_broker, f"allowance set parts {words} -o json"))
        return shown["gpus"], shown["byModel"], shown["bySubaccount"]

    after("8 --by-model T4=4,L4=2 --by-subaccount lab=3")
    assert after("16") == (16, {"T4": 4, "L4": 2}, {"lab": 3})
    assert after("--by-model L4=1,H100=0") == (16, {"T4": 4, "L4": 1, "H100": 0}, {"lab": 3})
    assert after("--by-model T4=none --by-subaccount none") == (16, {"L4": 1, "H100": 0}, {})


def test_an_accounts_first_allowance_keeps_the_defaults_parts(broker):
    output(broker, "allowance set default --by-model T4=0")
    output(broker, f"allowance set {GLOBAL_ACCOUNT} 100")

    assert "the T4 allowance" in order(broker, 1, expect=400).description


def test_changes_at_the_same_time_all_count(shared_broker):
    names = [f"sub{number}" for number in range(8)]
    with ThreadPoolExecutor(len(names)) as threads:
        list(threads.map(lambda name: shared_broker.api.patch(
            OWN, {"bySubaccount": {name: 1}}, expect=200), names))

    assert allowance(shared_broker)["bySubaccount"] == dict.fromkeys(names, 1)


@pytest.mark.parametrize("change", [{}, {"gpus": None}, {"byModel": {"T4": -1}},
                                    {"gpus": 1, "bySubaccount": {"absent": None}}])
def test_a_bad_change_stores_nothing(shared_broker, change):
    before = shared_broker.api.items("/api/v1/allowances")
    shared_broker.api.patch("/api/v1/allowances/a", change, expect=400)
    assert shared_broker.api.items("/api/v1/allowances") == before
