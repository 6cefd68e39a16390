# All that the broker may do in the garden. Replace garden-my-project with the project's namespace.
apiVersion: v1
kind: ServiceAccount
metadata: {name: gpu-broker, namespace: garden-my-project, labels: {scope: project}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: gpu-broker, namespace: garden-my-project, labels: {scope: project}}
rules:
  - apiGroups: [core.gardener.cloud]
    resources: [shoots]
    verbs: [get, list, watch, create, update, delete]
  # To install the GPU stack, meter nodes and make bindings.
  - apiGroups: [core.gardener.cloud]
    resources: [shoots/adminkubeconfig]
    verbs: [create]
  # To meter the clusters that are only observed.
  - apiGroups: [core.gardener.cloud]
    resources: [shoots/viewerkubeconfig]
    verbs: [create]
  # The clusters' OIDC settings.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list, create, patch, delete]
  # To refuse an order whose binding is missing, or for which the project has no room. A binding
  # only names its Secret.
  - apiGroups: [security.gardener.cloud]
    resources: [credentialsbindings]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: gpu-broker, namespace: garden-my-project, labels: {scope: project}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: gpu-broker}
subjects: [{kind: ServiceAccount, name: gpu-broker, namespace: garden-my-project}]
---
# Only the garden's operator may apply these two. By default every user may read CloudProfiles,
# and they are not needed.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: "gpu-broker:garden-my-project", labels: {scope: garden}}
rules:
  - apiGroups: [core.gardener.cloud]
    resources: [cloudprofiles]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "gpu-broker:garden-my-project", labels: {scope: garden}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "gpu-broker:garden-my-project"}
subjects: [{kind: ServiceAccount, name: gpu-broker, namespace: garden-my-project}]
