"""Requests in the cockpit's shape. A file is named NUMBER-ACTION-INSTANCE-...-STATUS.json."""

import json
from pathlib import Path

from support.osb import Order

FILES = sorted((Path(__file__).parents[1] / "data" / "requests").glob("*.json"))
SECRET = "must-not-be-kept"


def test_each_request_in_turn_gets_the_status_in_its_name(broker):
    assert len(FILES) == 7
    for file in FILES:
        _, action, instance, *_, status = file.stem.split("-")
        body = json.loads(file.read_text())
        path = broker.keb.path(instance) + ("/service_bindings/one" if action == "bind" else "")

        answer = broker.keb.api.request("PATCH" if action == "patch" else "PUT", path, body,
                                        params={"accepts_incomplete": "true"}, expect=int(status))

        if answer.status_code == 202:
            fetched = broker.keb.fetch(Order(broker.keb, instance, "", "", answer).wait())
            assert body["parameters"].items() <= fetched.json()["parameters"]["parameters"].items()
            assert SECRET not in fetched.text
    assert SECRET not in broker.log_text()
    assert SECRET not in str(broker.sql("SELECT i::text, o::text FROM instances i, operations o"))
