# spec.provider of a new Shoot.
provider:
  type: azure
  controlPlaneConfig:
    apiVersion: azure.provider.extensions.gardener.cloud/v1alpha1
    kind: ControlPlaneConfig
  infrastructureConfig:
    apiVersion: azure.provider.extensions.gardener.cloud/v1alpha1
    kind: InfrastructureConfig
    zoned: true
    networks: {vnet: {cidr: $nodes}}
# networks.zones names them by integers.
numberedZones: true
# What each entry of networks.zones starts from.
zone:
  natGateway:
    enabled: true
