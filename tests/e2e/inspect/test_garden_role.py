"""deploy/garden-rbac.yaml, under which every test's broker runs, allows nothing that is unused."""

import re
from pathlib import Path

import yaml

from gpu_sandbox.garden.access import ROLE_FILE
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.sandbox import DEFAULT_OIDC
from support import eventually, pool
from support.adoptions import adopt, release

PATH = re.compile(r"/api(?:s/[^/]+)?/[^/]+(?:/namespaces/[^/]+)?/(\w+)(/[^/?]+)?(/\w+)?")
WRITES = {"POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}


def rights(rules):
    return {(resource, verb) for rule in rules for resource in rule.get("resources", [])
            for verb in rule["verbs"]}


GRANTED = rights(rule for item in yaml.safe_load_all(ROLE_FILE.read_text())
                 for rule in item.get("rules", []))


def needed_for(request):
    resource, name, subresource = PATH.match(request.path).groups("")
    read = "get" if name else "watch" if "watch=" in request.path else "list"
    yield resource + subresource, WRITES.get(request.method, read)
    if (request.method, request.status) == ("PATCH", 201):  # an apply that made the object
        yield resource, "create"


def test_a_runtimes_life_uses_every_right_and_lacks_none(brokers, garden, foreign):
    broker = brokers.start(default_oidc=DEFAULT_OIDC)
    runtime = broker.osb.provision([pool()]).wait()
    broker.osb.update(runtime, [pool(max=3)]).wait()
    broker.osb.deprovision(runtime).wait()
    name = foreign.make()
    adopt(broker, name)
    release(broker, name)

    requests = eventually(lambda: garden.requests(user=brokers.garden_user))
    assert {right for request in requests if "/selfsubject" not in request.path  # everyone may
            for right in needed_for(request)} == GRANTED
    assert [request for request in requests if request.status == 403] == []


def test_the_sandbox_gives_its_broker_these_rights_alone(garden):
    with KubeClient(yaml.safe_load(Path(garden.kubeconfig).read_text())) as client:
        review = client.create("/apis/authorization.k8s.io/v1/selfsubjectrulesreviews",
                               {"spec": {"namespace": garden.namespace}})
    held = rights(review["status"]["resourceRules"])
    assert {right for right in held if not right[0].startswith("selfsubject")} == GRANTED
