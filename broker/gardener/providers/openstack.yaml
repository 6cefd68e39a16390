# spec.provider of a new Shoot.
provider:
  type: openstack
  controlPlaneConfig:
    apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
    kind: ControlPlaneConfig
    loadBalancerProvider: $loadBalancerProvider
  infrastructureConfig:
    apiVersion: openstack.provider.extensions.gardener.cloud/v1alpha1
    kind: InfrastructureConfig
    networks: {workers: $nodes}
    floatingPoolName: $floatingPool
