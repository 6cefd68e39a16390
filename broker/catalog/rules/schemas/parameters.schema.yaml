# The parameters of every plan. plan_schemas.c adds the plan's regions, machine types and defaults.
# Keys that start with _ are for the cockpit's form, except _patternHint, which words our errors.
create:
  $schema: &draft http://json-schema.org/draft-04/schema#
  type: object
  additionalProperties: false
  required: [name, region]
  _show_form_view: true
  _controlsOrder: &order
    [name, region, machineType, autoScalerMin, autoScalerMax, additionalVolumeSizeGi, gvisor,
     additionalWorkerNodePools, gpu, administrators, oidc, networking, accessControlList,
     ingressFiltering, colocateControlPlane, modules, auditLogAccess]
  properties:
    name:
      <<: &name
        type: string
        title: Cluster Name
        minLength: 1
        maxLength: 64
        pattern: ^[a-zA-Z0-9-]*$
        _patternHint: made of letters, digits and hyphens
      _BTPdefaultTemplate: {elements: [saSubdomain]}
    region:
      type: string
      title: Region
      description: The cloud region. It cannot be changed later.
    machineType: &machineType
      type: string
      title: Machine Type
      description: The machine type of the main pool. For GPUs, add a worker node pool.
    autoScalerMin: &autoScalerMin
      type: integer
      title: Auto Scaler Min
      description: The least number of nodes in the main pool.
      minimum: 3
      maximum: 300
    autoScalerMax: &autoScalerMax
      type: integer
      title: Auto Scaler Max
      description: The greatest number of nodes in the main pool.
      minimum: 3
      maximum: 300
    additionalVolumeSizeGi:
      <<: &volume
        type: integer
        title: Additional Volume Size (GiB)
        description: Added to the disk of each node in the pool, and priced. A change replaces the nodes.
        minimum: 0
        maximum: 1000
      default: 0
    gvisor: &gvisor
      type: object
      title: gVisor
      description: Offers the container runtime gVisor on the pool's nodes. Not with GPUs.
      additionalProperties: false
      required: [enabled]
      _controlsOrder: [enabled]
      properties:
        enabled: {type: boolean, title: Enabled}
    additionalWorkerNodePools: &pools
      type: array
      title: Additional Worker Node Pools
      description: In an update, this list replaces the whole earlier one. Leave it out to keep that.
      maxItems: 50
      items:
        type: object
        additionalProperties: false
        required: [name, machineType, haZones, autoScalerMin, autoScalerMax]
        _controlsOrder:
          [name, machineType, haZones, zones, autoScalerMin, autoScalerMax, surge, sharing,
           additionalVolumeSizeGi, gvisor, labels, annotations, taints]
        properties:
          name:
            type: string
            title: Name
            description: Unique among the pools. Renaming a pool replaces it.
            maxLength: 15
            pattern: ^(?!cpu-worker-0$)[a-z0-9]([-a-z0-9]*[a-z0-9])?$
            _patternHint: >-
              made of lower-case letters and digits, with hyphens only between them, and other than
              cpu-worker-0, which is the main pool
          machineType:
            type: string
            title: Machine Type
            description: Not every type is in every region and zone. A GPU type comes with its driver.
          haZones:
            type: boolean
            title: HA Zones
            description: >-
              Spreads the pool over several zones: those that you name, or else three. Otherwise it
              has one zone. Either kind may scale to zero.
            default: true
          zones:
            type: array
            title: Zones
            description: >-
              Zones of the runtime's region. Leave it empty to have them chosen. Later you can add
              zones, but not remove any.
            maxItems: 8
            uniqueItems: true
            items: {type: string}
          autoScalerMin:
            type: integer
            title: Auto Scaler Min
            description: The least number of nodes.
            minimum: 0
            maximum: 300
            default: 3
          autoScalerMax:
            type: integer
            title: Auto Scaler Max
            description: The greatest number of nodes. Quota is held for all of them.
            minimum: 1
            maximum: 300
            default: 20
          surge:
            type: boolean
            title: Surge
            description: >-
              Starts one spare node per zone while nodes are replaced, and holds quota for it.
              Otherwise nodes are replaced in place.
            default: true
          sharing:
            type: object
            title: GPU Sharing
            description: Divides each GPU among several pods. It cannot be changed later.
            additionalProperties: false
            required: [mode]
            _controlsOrder: [mode, replicas, profile]
            properties:
              mode: {type: string, title: Mode, enum: [none, time-slicing, mig]}
              replicas:
                type: integer
                title: Replicas
                description: For time-slicing, how many pods share one GPU.
                minimum: 2
                maximum: 48
              profile:
                type: string
                title: MIG Profile
                description: For mig, the size of each slice, such as 1g.10gb.
                minLength: 1
                maxLength: 32
          additionalVolumeSizeGi: {<<: *volume, default: 0}
          gvisor: *gvisor
          labels:
            type: object
            title: Labels
            description: Kubernetes labels for the pool's nodes.
            _controlType: keyvalue
            maxProperties: 100
            additionalProperties: {type: string, maxLength: 63}
          annotations:
            type: object
            title: Annotations
            description: Kubernetes annotations for the pool's nodes.
            _controlType: keyvalue
            maxProperties: 100
            additionalProperties: {type: string, maxLength: 16384}
          taints:
            type: array
            title: Taints
            description: Kubernetes taints for the pool's nodes. A GPU pool gets its GPU taint anyway.
            maxItems: 50
            items:
              type: object
              additionalProperties: false
              required: [key, effect]
              _controlsOrder: [key, value, effect]
              properties:
                key: {type: string, title: Key, minLength: 1, maxLength: 317}
                value: {type: string, title: Value, maxLength: 63}
                effect: {type: string, title: Effect, enum: [NoSchedule, PreferNoSchedule, NoExecute]}
    gpu: &gpu
      type: object
      title: GPU Access
      description: Who may use the GPUs. What an update leaves out of this stays as it is.
      additionalProperties: false
      _controlsOrder: [access, approvers, systemNamespaces, driverBranch]
      properties: &gpuProperties
        driverBranch:
          type: string
          title: Driver Branch
          description: The NVIDIA driver branch, such as 580. It changes only while there are no GPU nodes.
          minLength: 1
          maxLength: 63
        access:
          type: string
          title: Access
          description: Whether a namespace needs a grant before its pods get GPUs.
          enum: [granted, open]
          _enumDisplayName:
            granted: granted (only namespaces with a grant)
            open: open (any pod that requests a GPU)
        approvers:
          type: array
          title: Approvers
          description: >-
            Who may grant GPUs, beside the operators: email addresses, and groups as group:NAME. By
            default the user who orders.
          maxItems: 100
          items:
            type: string
            maxLength: 320
            pattern: ^(group:\S(.*\S)?|[^\s@:,]+@[^\s@:,]+)$
            _patternHint: an email address, or group:NAME
        systemNamespaces:
          type: array
          title: System Namespaces
          description: >-
            Namespaces whose pods may run on GPU nodes without a GPU, as those of kube-system may.
            None by default.
          maxItems: 50
          items:
            type: string
            maxLength: 63
            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
            _patternHint: made of lower-case letters and digits, with hyphens only between them
    administrators: &administrators
      type: array
      title: Administrators
      description: >-
        The users who get the role cluster-admin. An empty list means the user who orders, and in an
        update the present administrators.
      maxItems: 200
      items: &text {type: string, minLength: 1, maxLength: 512}
    oidc: &oidc
      type: object
      title: OpenID Connect
      description: The issuers whose tokens the cluster accepts.
      oneOf:
        - title: List
          type: object
          additionalProperties: false
          required: [list]
          _controlsOrder: [list]
          properties:
            list:
              type: array
              title: Issuers
              description: With an empty list, nobody logs in through OIDC.
              maxItems: 32
              items:
                type: object
                additionalProperties: false
                required: [clientID, issuerURL, groupsClaim, groupsPrefix, usernameClaim,
                           usernamePrefix, signingAlgs]
                _controlsOrder: &issuerOrder
                  [clientID, issuerURL, groupsClaim, groupsPrefix, usernameClaim, usernamePrefix,
                   signingAlgs, requiredClaims, encodedJwksArray]
                properties:
                  clientID: &clientID {<<: *text, title: Client ID}
                  issuerURL: &issuerURL
                    <<: *text
                    title: Issuer URL
                    pattern: '^https://([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/([-A-Za-z0-9._~!$&()*+,;=:@/]|%[0-9A-Fa-f]{2})*)?$'
                    _patternHint: an https URL without a user, query or fragment
                  groupsClaim: &groupsClaim {<<: *text, title: Groups Claim}
                  groupsPrefix: &groupsPrefix
                    {<<: *text, title: Groups Prefix, description: Use - for none.}
                  usernameClaim: &usernameClaim {<<: *text, title: Username Claim}
                  usernamePrefix: &usernamePrefix
                    {<<: *text, title: Username Prefix, description: Use - for none.}
                  signingAlgs: &signingAlgs
                    type: array
                    title: Signing Algorithms
                    description: Stored, but not applied. Kubernetes accepts all of these.
                    minItems: 1
                    uniqueItems: true
                    maxItems: 9
                    items:
                      type: string
                      enum: [RS256, RS384, RS512, ES256, ES384, ES512, PS256, PS384, PS512]
                  requiredClaims: &requiredClaims
                    type: array
                    title: Required Claims
                    description: Each as claim=value. Use a single - for none.
                    maxItems: 50
                    items: *text
                  encodedJwksArray: &jwks
                    type: string
                    title: Encoded JWKS Array
                    description: Must be empty. Kubernetes fetches the keys from the issuer.
        - title: Single issuer
          description: A field that is empty or left out keeps its present or default value.
          type: object
          additionalProperties: false
          required: [clientID, issuerURL]
          _controlsOrder: *issuerOrder
          properties:
            clientID: *clientID
            issuerURL: *issuerURL
            groupsClaim: {<<: *groupsClaim, minLength: 0}
            groupsPrefix: {<<: *groupsPrefix, minLength: 0}
            usernameClaim: {<<: *usernameClaim, minLength: 0}
            usernamePrefix: {<<: *usernamePrefix, minLength: 0}
            signingAlgs: {<<: *signingAlgs, minItems: 0}
            requiredClaims: *requiredClaims
            encodedJwksArray: *jwks
    networking:
      <<: &networking
        type: object
        title: Networking
        description: IPv4 ranges that do not overlap. They cannot be changed later.
        additionalProperties: false
        required: [nodes]
        _controlsOrder: [nodes, pods, services, dualStack]
        properties:
          nodes: &nodes {type: string, title: Node Range, maxLength: 50}
          pods: &pods {type: string, title: Pod Range, maxLength: 50}
          services: &services {type: string, title: Service Range, maxLength: 50}
          dualStack: &dualStack
            {type: boolean, title: Dual Stack, description: Only false is accepted., readOnly: true}
      properties:
        nodes: {<<: *nodes, default: 10.250.0.0/16}
        pods: {<<: *pods, default: 10.96.0.0/13}
        services: {<<: *services, default: 10.104.0.0/13}
        dualStack: *dualStack
    accessControlList: &accessControlList
      type: object
      title: Access Control List
      description: Limits who can reach the cluster's API server.
      additionalProperties: false
      required: [allowedCIDRs]
      _controlsOrder: [allowedCIDRs]
      properties:
        allowedCIDRs:
          type: array
          title: Allowed Ranges
          description: IPv4 ranges, to which the broker adds its own. An empty list lifts the limit.
          maxItems: 200
          items: {type: string, maxLength: 50}
    ingressFiltering:
      <<: &ingressFiltering
        type: boolean
        title: Ingress Filtering
        description: Drops traffic from the addresses on Gardener's block list. For internal licences only.
      default: false
    colocateControlPlane:
      <<: &colocateControlPlane
        type: boolean
        title: Colocate Control Plane
        description: Runs the control plane in the cluster's own region. It cannot be changed later.
      default: false
    modules: &modules
      type: object
      title: Modules
      description: Stored, but not applied. Modules need Kyma's control plane.
      oneOf:
        - title: Default
          type: object
          additionalProperties: false
          required: [default]
          _controlsOrder: [default, channel]
          properties:
            default: {type: boolean, title: Use the Default Modules}
            channel: &channel {type: string, title: Channel, enum: ["", regular, fast]}
        - title: Custom
          type: object
          additionalProperties: false
          required: [list]
          _controlsOrder: [channel, list]
          properties:
            channel: *channel
            list:
              type: array
              title: Modules
              maxItems: 100
              uniqueItems: true
              items:
                type: object
                additionalProperties: false
                required: [name]
                _controlsOrder: [name, channel, customResourcePolicy]
                properties:
                  name: {<<: *text, title: Name}
                  channel: *channel
                  customResourcePolicy:
                    {type: string, title: Custom Resource Policy, enum: ["", CreateAndDelete, Ignore]}
    auditLogAccess:
      <<: &auditLogAccess
        type: boolean
        title: Audit Log Access
        description: Stored, but not applied. It needs Kyma's control plane, and cannot be turned off.
      default: false

# Only the additional pools have defaults here: what an update leaves out stays as it is.
update:
  $schema: *draft
  type: object
  additionalProperties: false
  _show_form_view: true
  _load_current_config: true
  _controlsOrder: *order
  properties:
    name: *name
    region:
      type: string
      title: Region
      description: Only the region that the runtime already has is accepted.
      maxLength: 63
      readOnly: true
    machineType: *machineType
    autoScalerMin: *autoScalerMin
    autoScalerMax: *autoScalerMax
    additionalVolumeSizeGi: *volume
    gvisor: *gvisor
    additionalWorkerNodePools: *pools
    gpu:
      <<: *gpu
      _controlsOrder: [access, approvers, systemNamespaces, driverBranch, guard, stack]
      properties:
        <<: *gpuProperties
        guard:
          type: string
          title: Guard
          description: For adopted GPU pools. Once enforced, it stays. Preview this update first.
          enum: [none, enforced]
          _enumDisplayName:
            none: none (as they were adopted)
            enforced: enforced (a taint and admission policies)
        stack:
          type: string
          title: GPU Stack
          description: For adopted GPU pools. Once the broker's, it stays. Preview this update first.
          enum: [own, broker]
          _enumDisplayName:
            own: own (the cluster's own driver)
            broker: broker (the broker's driver and GPU operator)
    administrators: *administrators
    oidc: *oidc
    networking: {<<: *networking, readOnly: true}
    accessControlList: *accessControlList
    ingressFiltering: *ingressFiltering
    colocateControlPlane: {<<: *colocateControlPlane, readOnly: true}
    modules: *modules
    auditLogAccess: *auditLogAccess
