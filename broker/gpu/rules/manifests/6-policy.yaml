apiVersion: v1
kind: ConfigMap
metadata:
  name: plugin-config
data:
  whole: |
    version: v1
    flags: {migStrategy: none}
  mig: |
    version: v1
    flags: {migStrategy: mixed}
  # stack.c adds the entries for time-slicing.
---
apiVersion: nvidia.com/v1
kind: ClusterPolicy
metadata:
  name: cluster-policy
# The digests are those in bundle/manifests of NVIDIA/gpu-operator, at the operator's tag.
# mig.strategy stays unset, because it would override every entry of plugin-config.
spec:
  operator: {runtimeClass: nvidia}
  cdi: {enabled: true}
  hostPaths: {rootFS: /, driverInstallDir: /run/nvidia/driver}
  daemonsets:
    priorityClassName: system-node-critical
    tolerations:
    - operator: Exists  # a pool's own taints must not keep its driver away
  driver:  # stack.c adds the runtime's repository and version
    image: driver
    usePrecompiled: true
    kernelModuleType: auto
    upgradePolicy: {autoUpgrade: false}  # drivers change when nodes are replaced
    manager:
      repository: nvcr.io/nvidia/cloud-native
      image: k8s-driver-manager
      version: v0.11.0@sha256:8aec215a8b159b0162b55e688065efd58ebfa848ebc999c1797221686ff1243d
  toolkit:
    repository: nvcr.io/nvidia/k8s
    image: container-toolkit
    version: v1.19.1@sha256:c927adbc9b7755c5cb90022fdcc5c1295f5fe5fe1f38200a2dc65e85632b029c
    installDir: /opt/nvidia  # Garden Linux's /usr is read-only
    env:  # else a pod gets every GPU of its node by setting a variable
    - {name: ACCEPT_NVIDIA_VISIBLE_DEVICES_ENVVAR_WHEN_UNPRIVILEGED, value: "false"}
  devicePlugin:
    repository: nvcr.io/nvidia
    image: k8s-device-plugin
    version: v0.19.3@sha256:25cc340fe6fd53c101e16fc452f503e7a92c219c64a80ed5381784b522dbbf77
    config: {name: plugin-config, default: whole}
  gfd:
    repository: nvcr.io/nvidia
    image: k8s-device-plugin
    version: v0.19.3@sha256:25cc340fe6fd53c101e16fc452f503e7a92c219c64a80ed5381784b522dbbf77
  dcgm: {enabled: false}
  dcgmExporter:
    repository: nvcr.io/nvidia/k8s
    image: dcgm-exporter
    version: 4.5.3-4.8.2-distroless@sha256:60d3b00ac80b4ae77f94dae2f943685605585ad9e92fdccda3154d009ae317cc
    env:
    - {name: NVIDIA_RESOURCE_NAMES, value: nvidia.com/gpu.shared}  # else it passes over slices
    - {name: KUBERNETES_VIRTUAL_GPUS, value: "true"}  # else it names one pod of each GPU
  migManager:
    repository: nvcr.io/nvidia/cloud-native
    image: k8s-mig-manager
    version: v0.14.2@sha256:313586bfa5c07601a83f310dd700db0007d489df2ad42bb52c611802cbb7a278
    # A cloud's A100 enters MIG mode only with a reboot. A node that has its layout is left alone.
    env:
    - {name: WITH_REBOOT, value: "true"}
  validator: {repository: nvcr.io/nvidia, image: gpu-operator, version: v26.3.3}
  nodeStatusExporter: {enabled: false}
