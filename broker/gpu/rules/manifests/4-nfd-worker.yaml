# Node Feature Discovery's workers report each node's GPUs, kernel and OS.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nfd-worker
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: nfd-worker
rules:
- apiGroups: [nfd.k8s-sigs.io]
  resources: [nodefeatures]
  verbs: [create, get, update, delete]
- apiGroups: [""]
  resources: [pods]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: nfd-worker
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: nfd-worker}
subjects:
- {kind: ServiceAccount, name: nfd-worker, namespace: gpu-operator}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nfd-worker-conf
data:
  # The operator ends the driver's image tag with the OS's name and VERSION_ID, and Garden Linux
  # publishes tags that end in "gardenlinux0".
  nfd-worker.conf: |
    sources:
      pci:
        deviceClassWhitelist: ["0300", "0302"]
        deviceLabelFields: [vendor]
      custom:
      - name: gardenlinux-version
        matchFeatures:
        - feature: system.osrelease
          matchExpressions:
            GARDENLINUX_VERSION: {op: Exists}
        labelsTemplate: |
          feature.node.kubernetes.io/system-os_release.VERSION_ID=0
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: nfd-worker
spec:
  selector:
    matchLabels: {app: nfd-worker}
  template:
    metadata:
      labels: {app: nfd-worker}
    spec:
      serviceAccountName: nfd-worker
      priorityClassName: system-node-critical
      enableServiceLinks: false
      tolerations:
      - operator: Exists  # a pool's own taints must not hide its GPUs
      containers:
      - name: worker
        image: registry.k8s.io/nfd/node-feature-discovery:v0.18.3
        command: [nfd-worker]
        env:
        - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: POD_UID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
        securityContext:
          runAsNonRoot: true
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
        resources:
          requests: {cpu: 5m, memory: 64Mi}
          limits: {memory: 512Mi}
        livenessProbe:
          httpGet: {path: /healthz, port: 8080}
          initialDelaySeconds: 10
        volumeMounts:
        - {name: boot, mountPath: /host-boot, readOnly: true}
        - {name: os-release, mountPath: /host-etc/os-release, readOnly: true}
        - {name: sys, mountPath: /host-sys, readOnly: true}
        - {name: usr-lib, mountPath: /host-usr/lib, readOnly: true}
        - {name: lib, mountPath: /host-lib, readOnly: true}
        - {name: swaps, mountPath: /host-proc/swaps, readOnly: true}
        - {name: config, mountPath: /etc/kubernetes/node-feature-discovery, readOnly: true}
        - name: features
          mountPath: /etc/kubernetes/node-feature-discovery/features.d
          readOnly: true
      volumes:
      - {name: boot, hostPath: {path: /boot}}
      - {name: os-release, hostPath: {path: /etc/os-release}}
      - {name: sys, hostPath: {path: /sys}}
      - {name: usr-lib, hostPath: {path: /usr/lib}}
      - {name: lib, hostPath: {path: /lib}}
      - {name: swaps, hostPath: {path: /proc/swaps}}
      - {name: config, configMap: {name: nfd-worker-conf}}
      - {name: features, hostPath: {path: /etc/kubernetes/node-feature-discovery/features.d}}
