"""Who a caller is, and what a cluster's roles and bindings allow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..apiserver import ApiError, Json
from .resources import (BUILT_IN, CLUSTER_ROLE_BINDINGS, CLUSTER_ROLES, RBAC_GROUP, ROLE_BINDINGS,
                        ROLES, SECRETS, Objects, Resource, dig)
from .status import refusal

ADMIN_GROUP = "gardener.cloud:system:admins"
VIEWER_GROUP = "gardener.cloud:system:viewers"
_READ_ONLY = "gardener.cloud:system:read-only"
_ROLE_OF_GROUP = {ADMIN_GROUP: "cluster-admin", "gardener.cloud:project:admins": "cluster-admin",
                  VIEWER_GROUP: _READ_ONLY, "gardener.cloud:project:viewers": _READ_ONLY}
_RESOURCE_PATH = re.compile(r"/(?:api|apis/(?P<group>[^/]+))/[^/]+"
                            r"(?:/namespaces/(?P<namespace>[^/]+))?/(?P<resource>[^/]+)")


@dataclass(frozen=True)
class User:
    name: str
    groups: tuple[str, ...] = ()

    @classmethod
    def of_account(cls, namespace: str, name: str) -> "User":
        return cls(f"system:serviceaccount:{namespace}:{name}",
                   ("system:serviceaccounts", f"system:serviceaccounts:{namespace}",
                    "system:authenticated"))


@dataclass(frozen=True)
class Action:
    verb: str
    group: str
    resource: str  # with its subresource, such as pods/proxy
    namespace: str = ""
    name: str = ""


def gardeners_access() -> list[tuple[Resource, Json]]:
    """What Gardener puts in every cluster for the holders of its kubeconfigs."""
    readable = {"": ["pods/log"]}
    for resource in BUILT_IN:
        if resource != SECRETS:
            readable.setdefault(resource.group, []).append(resource.plural)
    rules = [{"apiGroups": [group], "resources": names, "verbs": ["get", "list", "watch"]}
             for group, names in readable.items()]
    return [(CLUSTER_ROLES, {"metadata": {"name": _READ_ONLY}, "rules": rules}),
            *((CLUSTER_ROLE_BINDINGS, {
                "metadata": {"name": group},
                "roleRef": {"apiGroup": RBAC_GROUP, "kind": "ClusterRole", "name": role},
                "subjects": [{"apiGroup": RBAC_GROUP, "kind": "Group", "name": group}]})
              for group, role in _ROLE_OF_GROUP.items())]


def allows(objects: Objects, user: User, action: Action) -> bool:
    return "system:masters" in user.groups or any(
        _covers(rule, action) for rule in _rules(objects, user, action.namespace))


def forbidden(user_name: str, action: Action) -> ApiError:
    scope = f'in the namespace "{action.namespace}"' if action.namespace else "at the cluster scope"
    return refusal(403, "Forbidden",
                   f'{action.resource} is forbidden: User "{user_name}" cannot {action.verb} '
                   f'resource "{action.resource}" in API group "{action.group}" {scope}')


def unbound(user: User, method: str, path: str) -> ApiError:
    """The answer to someone whom no binding names."""
    verb = {"POST": "create", "PUT": "update"}.get(method, method.lower())
    target = _RESOURCE_PATH.match(path)
    action = (Action(verb, target["group"] or "", target["resource"], target["namespace"] or "")
              if target else Action(verb, "", path))
    return forbidden(user.name, action)


def _rules(objects: Objects, user: User, namespace: str) -> Iterator[Json]:
    for resource in (CLUSTER_ROLE_BINDINGS, ROLE_BINDINGS):
        for (scope, _), binding in objects.of(resource).items():
            if scope in ("", namespace) and any(
                    _names(subject, user, scope) for subject in binding.get("subjects") or []):
                name = dig(binding, "roleRef", "name")
                role = (objects.of(ROLES).get((scope, name))
                        if dig(binding, "roleRef", "kind") == "Role"
                        else objects.of(CLUSTER_ROLES).get(("", name)))
                yield from dig(role, "rules") or []


def _names(subject: Json, user: User, scope: str) -> bool:
    name = subject.get("name", "")
    if subject.get("kind") == "Group":
        return name in user.groups
    if subject.get("kind") == "ServiceAccount":
        name = User.of_account(subject.get("namespace", scope), name).name
    return bool(name == user.name)


def _covers(rule: Json, action: Action) -> bool:
    wanted = {"verbs": action.verb, "apiGroups": action.group, "resources": action.resource}
    return (all({"*", value} & set(rule.get(field) or []) for field, value in wanted.items())
            and action.name in (rule.get("resourceNames") or [action.name]))
