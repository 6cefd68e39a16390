apiVersion: v2
name: gpu-broker
description: An Open Service Broker for Kubernetes runtimes with GPU worker pools
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.27.0-0"
