# The cluster that the demo adopts: one that somebody made by hand, before there was a broker.
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  name: lite-legacy
  labels: {account: demo-account, subaccount: old-lab}
spec:
  cloudProfile: {name: aws}
  credentialsBindingName: aws-shared
  region: eu-west-2
  kubernetes: {version: 1.34.3}
  networking: {type: calico, nodes: 10.180.0.0/16, pods: 100.96.0.0/11, services: 100.64.0.0/13}
  provider:
    type: aws
    controlPlaneConfig:
      {apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1, kind: ControlPlaneConfig}
    infrastructureConfig:
      apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
      kind: InfrastructureConfig
      networks:
        vpc: {cidr: 10.180.0.0/16}
        zones:
          - {name: eu-west-2b, workers: 10.180.0.0/19, public: 10.180.32.0/20,
             internal: 10.180.48.0/20}
    workers:
      - {name: worker-x1, machine: {type: m6i.large, image: {name: gardenlinux, version: 1877.10.0}},
         minimum: 1, maximum: 2, volume: {type: gp3, size: 50Gi}, zones: [eu-west-2b]}
      - {name: gpu, machine: {type: g4dn.xlarge, image: {name: gardenlinux, version: 1877.10.0}},
         minimum: 1, maximum: 2, volume: {type: gp3, size: 50Gi}, zones: [eu-west-2b]}
