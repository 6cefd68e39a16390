"""What is stored encrypted, and what is never stored, logged or returned."""

import base64
import secrets

import pytest

from gpu_sandbox.processes import StartError
from support.bindings import Binding
from support.brokers import run_binary


def new_key():
    return base64.b64encode(secrets.token_bytes(32)).decode()


def dump(broker):
    tables = broker.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return "\n".join(row for table, in tables
                     for row, in broker.sql(f'SELECT t::text FROM "{table}" t'))


def test_no_secret_reaches_the_database_the_log_or_an_answer(broker):
    password = secrets.token_hex(12)
    context = {"sm_operator_credentials": {"clientid": "id", "clientsecret": password}}
    runtime = broker.keb.provision(context=context).wait()
    update = broker.keb.update(runtime, context=context, autoScalerMax=7).wait()
    binding = Binding(runtime).made(context=context, bind_resource={"key": password})
    answers = [runtime.answer, update.answer, binding.put(409, context=context),
               binding.put(400, context=context, parameters={"wrong": 1}),
               broker.keb.provision(instance_id=runtime.id, context=context, expect=409).answer,
               broker.keb.fetch(runtime), broker.osb.fetch(runtime)]
    answers += [broker.api.get(path, expect=200) for path in (
        "/api/v1/instances", f"/api/v1/instances/{runtime.id}", "/api/v1/operations",
        "/runtimes?op_detail=all&bindings=true", f"/events?instance_ids={runtime.id}")]

    places = {"database": dump(broker), "log": broker.log_text(),
              "answers": "".join(answer.text for answer in answers)}
    assert binding.id in places["database"] and binding.id in places["log"]
    for place, text in places.items():
        for secret in (password, binding.token, "current-context", "PRIVATE KEY",
                       broker.settings["encryption_keys"]):
            assert secret not in text, place
    (stored,), = broker.sql("SELECT kubeconfig FROM bindings")
    assert binding.token.encode() not in base64.b64decode(stored)


def test_keys_rotate_and_a_kubeconfig_is_tied_to_its_row(brokers):
    old, new = new_key(), new_key()
    broker = brokers.start(encryption_keys=old)
    runtime = broker.osb.provision().wait()
    first = Binding(runtime).made()
    answer = first.get()

    def rotate(keys):
        return run_binary("rotate-keys", database_url=broker.settings["database_url"],
                          encryption_keys=keys)

    broker.restart(encryption_keys=f"{new},{old}")
    second = Binding(runtime).made()
    assert first.get() == answer
    too_soon = rotate(new)
    assert too_soon.returncode == 1 and "1 of 1 bindings were not" in too_soon.stderr
    assert "Re-encrypted 1 binding." in rotate(f"{new},{old}").stdout
    assert "Re-encrypted 0 bindings." in rotate(new).stdout
    broker.restart(encryption_keys=new)
    assert first.get() == answer and second.get()

    broker.sql("UPDATE bindings SET kubeconfig = (SELECT kubeconfig FROM bindings"
               " WHERE binding_id = %s)", [first.id])
    second.get(500)

    broker.restart(encryption_keys=None)
    assert "encryption-keys" in Binding(runtime).put(422).json()["description"]
    first.get(500)
    first.delete()
    assert not first.works()


@pytest.mark.parametrize("setting, value", [("encryption_keys", "dG9vIHNob3J0"),
                                            ("public_url", "broker.example.com"),
                                            ("dashboard_url", "https://example.com/?a=b")])
def test_a_wrong_setting_stops_the_start(brokers, setting, value):
    with pytest.raises(StartError, match=setting.replace("_", "-")) as refusal:
        brokers.start(**{setting: value})
    assert value not in str(refusal.value)
