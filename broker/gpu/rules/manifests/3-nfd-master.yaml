# Node Feature Discovery's master turns what the workers report into Node labels.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nfd-master
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpu-broker-nfd-master  # another installation may own "nfd-master"
rules:
- apiGroups: [""]
  resources: [nodes, nodes/status]
  verbs: [get, list, patch, update]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch]
- apiGroups: [nfd.k8s-sigs.io]
  resources: [nodefeatures, nodefeaturegroups, nodefeaturerules]
  verbs: [get, list, watch]
- apiGroups: [nfd.k8s-sigs.io]
  resources: [nodefeaturegroups/status]
  verbs: [patch, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpu-broker-nfd-master
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpu-broker-nfd-master}
subjects:
- {kind: ServiceAccount, name: nfd-master, namespace: gpu-operator}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nfd-master-conf
data:
  nfd-master.conf: |
    extraLabelNs: [nvidia.com]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nfd-master
spec:
  replicas: 1
  selector:
    matchLabels: {app: nfd-master}
  template:
    metadata:
      labels: {app: nfd-master}
    spec:
      serviceAccountName: nfd-master
      priorityClassName: system-cluster-critical
      enableServiceLinks: false
      containers:
      - name: master
        image: registry.k8s.io/nfd/node-feature-discovery:v0.18.3
        command: [nfd-master]
        env:
        - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        securityContext:
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
        resources:
          requests: {cpu: 100m, memory: 128Mi}
          limits: {memory: 4Gi}
        startupProbe:
          httpGet: {path: /healthz, port: 8080}
          failureThreshold: 30
        livenessProbe:
          httpGet: {path: /healthz, port: 8080}
        volumeMounts:
        - {name: config, mountPath: /etc/kubernetes/node-feature-discovery, readOnly: true}
      volumes:
      - {name: config, configMap: {name: nfd-master-conf}}
