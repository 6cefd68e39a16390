# Sent as dry runs, never stored. Each is judged by one of the policies, which refuses its name or,
# for the last, writes its answer into it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gpu-broker-probe}
spec:
  replicas: 0
  selector:
    matchLabels: {app: gpu-broker-probe}
  template:
    metadata:
      labels: {app: gpu-broker-probe}
    spec:
      containers:
      - {name: probe, image: registry.k8s.io/pause:3.10}
---
apiVersion: v1
kind: LimitRange
metadata: {name: gpu-broker-probe}
spec: {limits: []}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: gpu-broker-probe-placement}
spec:
  selector:
    matchLabels: {app: gpu-broker-probe}
  template:
    metadata:
      labels: {app: gpu-broker-probe}
    spec:
      containers:
      - {name: probe, image: registry.k8s.io/pause:3.10}
