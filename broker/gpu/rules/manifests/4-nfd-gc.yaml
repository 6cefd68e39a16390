# A node's NodeFeature belongs to the workers' DaemonSet, and would outlive the node without this.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nfd-gc
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpu-broker-nfd-gc
rules:
- apiGroups: [""]
  resources: [nodes]
  verbs: [list, watch]
- apiGroups: [nfd.k8s-sigs.io]
  resources: [nodefeatures]
  verbs: [list, delete]
- apiGroups: [topology.node.k8s.io]  # there are none, but it would log each refusal as an error
  resources: [noderesourcetopologies]
  verbs: [list, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpu-broker-nfd-gc
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpu-broker-nfd-gc}
subjects:
- {kind: ServiceAccount, name: nfd-gc, namespace: gpu-operator}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nfd-gc
spec:
  replicas: 1
  selector:
    matchLabels: {app: nfd-gc}
  template:
    metadata:
      labels: {app: nfd-gc}
    spec:  # no priority class: it must not push a user's pod off a full node
      serviceAccountName: nfd-gc
      enableServiceLinks: false
      containers:
      - name: gc
        image: registry.k8s.io/nfd/node-feature-discovery:v0.18.3
        command: [nfd-gc]
        securityContext:
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
        resources:
          requests: {cpu: 10m, memory: 128Mi}
          limits: {memory: 1Gi}
        livenessProbe:
          httpGet: {path: /healthz, port: 8080}
          initialDelaySeconds: 10
