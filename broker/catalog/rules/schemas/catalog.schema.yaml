# The shape of the catalog document. The loader checks references, and pricing/ the price lists.
$schema: http://json-schema.org/draft-04/schema#
type: object
additionalProperties: false
required: [service, plans, providers, accounts, stacks, currentStack, drivers, priceLists]

definitions:
  text: &text {type: string, minLength: 1, maxLength: 1000}
  texts: &texts {type: array, maxItems: 1000, uniqueItems: true, items: *text}
  someTexts: &someTexts {<<: *texts, minItems: 1}
  count: &count {type: integer, minimum: 1, maximum: 1000000}
  speed: &speed {type: number, minimum: 0.1, maximum: 1000000}
  flag: &flag {type: boolean}
  record: &record {type: object, additionalProperties: false}
  # These names become label values and parts of URLs.
  name: &name
    type: string
    pattern: &nameKey ^[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
    _patternHint: &nameHint at most 63 letters and digits, with -, _ or . only between them
  named: &named {<<: *record, maxProperties: 1000, _patternHint: *nameHint}
  version: &version
    type: string
    pattern: ^[0-9]+\.[0-9]+\.[0-9]+$
    _patternHint: a version of three numbers, such as 1.34.3
  zonesByRegion: &zonesByRegion {type: object, additionalProperties: *texts}

  region: &region
    <<: *record
    required: [displayName, zones]
    properties:
      displayName: *text
      zones: {<<: *someTexts, items: *name}
      country: {type: string, pattern: "^[A-Z]{2}$", _patternHint: an ISO 3166-1 code such as DE}
      eu: *flag
      latitude: {type: number, minimum: -90, maximum: 90}
      longitude: {type: number, minimum: -180, maximum: 180}
      gridIntensity: {type: number, minimum: 0}
      onPremise: *flag

  bucket:
    <<: *record
    required: [unit]
    properties:
      unit: {enum: [vCPU, GPU, MiB, VM]}
      displayName: *text
      cap: *flag
      projectWide: *flag

  machine:
    <<: *record
    required: [vcpu, memoryGiB]
    properties:
      vcpu: {<<: *count, maximum: 10000}
      memoryGiB: *count
      gpus: {<<: *count, maximum: 1000}
      networkGbps: *speed
      cuPerHour: {}
      zones: *zonesByRegion
      assumedIn: *texts

  family:
    <<: *record
    required: [machines]
    dependencies: {accelerator: [gpuModel], driverKind: [gpuModel]}
    properties:
      gpuModel: *text
      accelerator: *name
      driverKind: &driverKind {enum: [datacenter, grid]}
      generation2: *flag
      quotaBucket: *text
      zones: *zonesByRegion
      assumedIn: *texts
      machines: {<<: *named, patternProperties: {*nameKey : {$ref: "#/definitions/machine"}}}

  provider:
    <<: *record
    required: [cloudProfile, volumeType, regions, quotaBuckets, families]
    properties: &providerFields
      cloudProfile: *name
      onPremise: *flag
      volumeType: *name
      seedRegions: *someTexts
      maxNodes: {<<: *count, minimum: 6}
      regions: {<<: *named, patternProperties: {*nameKey : *region}}
      quotaBuckets: {type: object, additionalProperties: {$ref: "#/definitions/bucket"}}
      families: {<<: *named, patternProperties: {*nameKey : {$ref: "#/definitions/family"}}}
      machineAliases: {<<: *named, patternProperties: {*nameKey : *text}}
      closed:
        type: array
        maxItems: 200
        items:
          <<: *record
          required: [reason]
          properties: {region: *text, zone: *text, machine: *text, reason: *text}

  providerWithDefaultVolume:
    <<: *record
    required: [cloudProfile, regions, quotaBuckets, families]
    properties: {<<: *providerFields, volumeType: *text}

  plan:
    <<: *record
    required: [id, description, provider, account, regions, defaultMachine, volumeGiB,
               autoScalerMin, autoScalerMax]
    properties:
      id: *name
      displayName: *text
      description: *text
      provider: *text
      account: *text
      moreAccounts: *texts
      projects: &projects {<<: *someTexts, maxItems: 100, items: *name}
      regions:
        {<<: *named, maxProperties: 50, required: [default], patternProperties: {*nameKey : *texts}}
      defaultMachine: *text
      mainMachines: *texts
      additionalMachines: *texts
      internalOnlyMachines: *texts
      volumeGiB: {type: integer, minimum: 20, maximum: 16000}
      autoScalerMin: &nodes {type: integer, minimum: 3, maximum: 300}
      autoScalerMax: *nodes
      bindable: *flag
      gpuAccess: {type: string, enum: [granted, open]}
      controlPlaneFailureTolerance: {type: string, enum: [node, zone]}
      upgradableToPlans: *texts

  gpuModel:
    <<: *record
    required: [memoryGiB, architecture, accelerator]
    properties:
      memoryGiB: *count
      architecture: *text
      powerWatts: *count
      tensorTflops: *speed
      memoryBandwidthGBs: *speed
      gpuLinkGBs: *speed
      accelerator: *name
      migProfiles:
        <<: *record
        _patternHint: a MIG profile such as 1g.10gb
        patternProperties: {'^[1-7]g\.[0-9]{1,4}gb$': {<<: *count, maximum: 7}}

  account:
    <<: *record
    required: [provider, credentialsBinding]
    properties:
      provider: *text
      credentialsBinding: *name
      otherBindings: {<<: *texts, maxItems: 100}
      projects: *projects
      dedicated: *flag
      euAccess: *flag
      platformRegions: *someTexts

  stack:
    <<: *record
    required: [description, kubernetesVersion, os, driver]
    properties:
      description: *text
      kubernetesVersion: *version
      os:
        <<: *record
        required: [name]
        properties:
          name: *name
          version: *version
          versions: {<<: *someTexts, maxItems: 100, items: *version}
      driver:
        <<: *record
        required: [repository, branch]
        properties: {repository: *text, branch: *name}

  driverBranch:
    <<: *record
    required: [osVersions, architectures]
    properties:
      kind: *driverKind
      osVersions: {<<: *someTexts, items: *version}
      architectures: *someTexts

properties:
  service:
    <<: *record
    required: [id, name, description]
    properties:
      id: *name
      name: *name
      description: *text
      tags: *texts
      metadata: {type: object, additionalProperties: *text}
  plans:
    <<: *named
    minProperties: 1
    maxProperties: 50
    patternProperties: {*nameKey : {$ref: "#/definitions/plan"}}
  # The loader adds one for each cloud in broker/clouds/providers, with the fields that its regions
  # need. The document cannot add one.
  providers: {<<: *record}
  gpuModels: {<<: *named, patternProperties: {*nameKey : {$ref: "#/definitions/gpuModel"}}}
  accounts: {<<: *named, patternProperties: {*nameKey : {$ref: "#/definitions/account"}}}
  stacks:
    <<: *record
    _patternHint: a version of three numbers, such as 1.0.0
    patternProperties: {'^[0-9]+\.[0-9]+\.[0-9]+$': {$ref: "#/definitions/stack"}}
  currentStack: *text
  euAccessPlatformRegions: *texts
  seedRanges: {<<: *texts, maxItems: 100}
  maxAllowedCIDRs: *count
  drivers:
    type: object
    additionalProperties:
      {<<: *named, patternProperties: {*nameKey : {$ref: "#/definitions/driverBranch"}}}
  priceLists: {}
