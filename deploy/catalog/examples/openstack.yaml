# An example OpenStack site, to adapt and merge into the catalog as docs/catalog.md describes.
# The site, its flavors and its rates are made up. The default catalog does not include it.
plans:
  sap-converged-cloud:
    id: 03b812ac-c991-4528-b5bd-08b303523a63 # KEB's
    displayName: On-premise OpenStack (example)
    description: A Kubernetes runtime on an example OpenStack site, with optional GPU worker pools
    provider: openstack
    account: openstack-shared
    regions:
      default: [dc-1]
    defaultMachine: cpu.2x8
    mainMachines: [cpu]
    volumeGiB: 80
    autoScalerMin: 3
    autoScalerMax: 6
    bindable: true

accounts: # one per OpenStack project
  openstack-shared: {provider: openstack, credentialsBinding: openstack-shared}

providers:
  openstack:
    cloudProfile: openstack
    onPremise: true
    # Without a volumeType, node disks have the site's default type.
    regions:
      dc-1:
        displayName: Example site, Frankfurt
        zones: [dc-1a, dc-1b, dc-1c]
        floatingPool: public
        loadBalancerProvider: amphora
        country: DE
        eu: true
        # Those of GCP's europe-west3 in the default catalog.
        latitude: 50.11
        longitude: 8.68
        gridIntensity: 275.82
    quotaBuckets:
      # Keep these three names: an imported limits file fills them.
      cores: {unit: vCPU, cap: true, displayName: Cores}
      ram: {unit: MiB, cap: true, displayName: RAM}
      instances: {unit: VM, cap: true, displayName: Instances}
      # One bucket per GPU model.
      gpus-l4: {unit: GPU, displayName: NVIDIA L4 GPUs}
    families:
      cpu:
        quotaBucket: cores
        zones: &everywhere {dc-1: [dc-1a, dc-1b, dc-1c]}
        machines:
          cpu.2x8: {vcpu: 2, memoryGiB: 8, cuPerHour: "0.12"}
          cpu.4x16: {vcpu: 4, memoryGiB: 16, cuPerHour: "0.24"}
          cpu.8x32: {vcpu: 8, memoryGiB: 32, cuPerHour: "0.48"}
      gpu.l4:
        gpuModel: L4
        quotaBucket: gpus-l4
        zones: *everywhere
        machines:
          gpu.l4.8x32: {vcpu: 8, memoryGiB: 32, gpus: 1, cuPerHour: "1.20"}
          gpu.l4.16x64: {vcpu: 16, memoryGiB: 64, gpus: 2, cuPerHour: "2.40"}
