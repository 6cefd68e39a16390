# NVIDIA's GPU operator makes the DaemonSets that the ClusterPolicy describes, and their roles.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: gpu-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpu-broker-gpu-operator
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects:
- {kind: ServiceAccount, name: gpu-operator, namespace: gpu-operator}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gpu-operator
spec:
  replicas: 1
  selector:
    matchLabels: {app: gpu-operator}
  template:
    metadata:
      labels:
        app: gpu-operator
        app.kubernetes.io/component: gpu-operator
    spec:
      serviceAccountName: gpu-operator
      priorityClassName: system-cluster-critical
      containers:
      - name: gpu-operator
        image: nvcr.io/nvidia/gpu-operator:v26.3.3
        command: [gpu-operator]
        args: [--leader-elect]
        env:
        - {name: OPERATOR_NAMESPACE, value: gpu-operator}
        - name: DRIVER_MANAGER_IMAGE
          value: nvcr.io/nvidia/cloud-native/k8s-driver-manager:v0.11.0@sha256:8aec215a8b159b0162b55e688065efd58ebfa848ebc999c1797221686ff1243d
        resources:
          requests: {cpu: 200m, memory: 100Mi}
          limits: {memory: 350Mi}
        livenessProbe:
          httpGet: {path: /healthz, port: 8081}
          initialDelaySeconds: 15
          periodSeconds: 20
        readinessProbe:
          httpGet: {path: /readyz, port: 8081}
          initialDelaySeconds: 5
