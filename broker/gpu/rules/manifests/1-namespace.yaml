# The numbered files are the GPU stack, and are applied in that order. Each object gets the broker's
# label and, if it needs one, this namespace.
apiVersion: v1
kind: Namespace
metadata:
  name: gpu-operator
  labels:
    gpu-broker.io/system: "true"
    pod-security.kubernetes.io/enforce: privileged
