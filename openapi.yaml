openapi: 3.1.0
info:
  title: gpu-broker
  version: 0.3.0
  description: >-
    An Open Service Broker for Kubernetes runtimes with GPU pools. `/v2` follows OSB 2.17, and
    `/oauth` answers as Kyma Environment Broker does. `x-roles` lists the roles that may call an
    operation; an operator may call all. Answers may gain fields in later releases.
security: [{bearer: []}]
paths:
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process runs
      x-roles: [public]
      security: []
      responses:
        '200':
          description: It does.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        default: {$ref: '#/components/responses/Error'}
  /metrics:
    get:
      operationId: getMetrics
      summary: Figures for Prometheus
      x-roles: [viewer]
      responses:
        '200':
          description: Without the database, only the figures of this process.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: '#/components/responses/Error'}
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether orders can be taken
      x-roles: [public]
      security: []
      responses:
        '200':
          description: The database answers.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        default: {$ref: '#/components/responses/Error'}
  /openapi.yaml:
    get:
      operationId: getOpenApi
      summary: This document
      x-roles: [public]
      security: []
      responses:
        '200':
          description: The document.
          content:
            application/yaml: {}
        default: {$ref: '#/components/responses/Error'}
  /:
    get:
      operationId: getConsole
      summary: The web console
      x-roles: [public]
      security: []
      responses:
        '200':
          description: The page, with an ETag; compressed if the client accepts gzip.
          content:
            text/html: {}
        '304': {description: It matches If-None-Match.}
        default: {$ref: '#/components/responses/Error'}
  /console/{folder}/{file}:
    get:
      operationId: getConsoleFile
      summary: A script, style sheet or image of the console
      x-roles: [public]
      security: []
      parameters:
        - {name: folder, in: path, required: true, schema: {type: string}}
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The file, with an ETag; compressed if the client accepts gzip.
          content:
            text/javascript: {}
            text/css: {}
            image/svg+xml: {}
        '304': {description: It matches If-None-Match.}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/login:
    get:
      operationId: getLogin
      summary: Where and as which client the console logs in
      x-roles: [public]
      security: []
      responses:
        '200':
          description: All three are null when no log-in is configured.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Login'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/me:
    get:
      operationId: getCaller
      summary: Who the caller is, and their roles
      x-roles: [authenticated]
      security: [{bearer: []}, {basic: []}]
      responses:
        '200':
          description: The caller.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Caller'}
        default: {$ref: '#/components/responses/Error'}
  /kubeconfig/{id}:
    get:
      operationId: getKubeconfig
      summary: A kubeconfig that signs in through the runtime's OIDC providers
      x-roles: [public]
      security: []
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: The instance id.}
      responses:
        '200':
          description: The kubeconfig, as an attachment. It holds no secret.
          content:
            application/x-yaml: {}
        '404':
          description: The instance is unknown, is not ready, or has no OIDC provider.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [Error]
                properties:
                  Error: {type: string}
        default: {$ref: '#/components/responses/Error'}
  /v2/catalog:
    get: &getOsbCatalog
      summary: The service and its plans, with the schemas that are enforced
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
      responses:
        '200':
          description: The catalog, with an ETag; compressed if the client accepts gzip.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbCatalog'}
        '304': {description: It matches If-None-Match.}
        default: {$ref: '#/components/responses/Error'}
  /v2/service_instances/{instance_id}:
    put: &putOsbInstance
      summary: Order a runtime
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/AcceptsIncomplete'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OsbProvision'}
      responses:
        '200':
          description: The same order has succeeded before.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbAccepted'}
        '202':
          description: Accepted, and its quota is reserved.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbAccepted'}
        default: {$ref: '#/components/responses/Error'}
    patch: &patchOsbInstance
      summary: Change a runtime
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/AcceptsIncomplete'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OsbUpdate'}
      responses:
        '200':
          description: There is nothing to build.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        '202':
          description: Accepted, and its quota is reserved.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbAccepted'}
        default: {$ref: '#/components/responses/Error'}
    delete: &deleteOsbInstance
      summary: Delete a runtime
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/AcceptsIncomplete'
        - $ref: '#/components/parameters/ServiceId'
        - $ref: '#/components/parameters/PlanId'
      responses:
        '200':
          description: Under /oauth, there is no such instance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        '202':
          description: Accepted.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbAccepted'}
        '410':
          description: Under /v2, there is no such instance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        default: {$ref: '#/components/responses/Error'}
    get: &getOsbInstance
      summary: A runtime's plan and parameters, as they were sent
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/ServiceHint'
        - $ref: '#/components/parameters/PlanHint'
      responses:
        '200':
          description: The instance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbInstance'}
        default: {$ref: '#/components/responses/Error'}
  /v2/service_instances/{instance_id}/last_operation:
    get: &getOsbLastOperation
      summary: How an operation stands
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/Operation'
        - $ref: '#/components/parameters/ServiceHint'
        - $ref: '#/components/parameters/PlanHint'
      responses:
        '200':
          description: Its state, with Retry-After while it is in progress.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbLastOperation'}
        '410':
          description: Under /v2, the deletion has succeeded.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        default: {$ref: '#/components/responses/Error'}
  /v2/service_instances/{instance_id}/service_bindings/{binding_id}:
    put: &putOsbBinding
      summary: Get an administrator's kubeconfig that expires
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/BindingId'
        - $ref: '#/components/parameters/AcceptsIncomplete'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OsbBind'}
      responses:
        '200':
          description: The same binding exists.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbBinding'}
        '201':
          description: It has been made.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbBinding'}
        default: {$ref: '#/components/responses/Error'}
    delete: &deleteOsbBinding
      summary: Take a kubeconfig back
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/BindingId'
        - $ref: '#/components/parameters/AcceptsIncomplete'
        - $ref: '#/components/parameters/ServiceId'
        - $ref: '#/components/parameters/PlanId'
      responses:
        '200':
          description: It no longer works.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        '410':
          description: There is no such binding.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        default: {$ref: '#/components/responses/Error'}
    get: &getOsbBinding
      summary: An unexpired binding
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/BindingId'
        - $ref: '#/components/parameters/ServiceHint'
        - $ref: '#/components/parameters/PlanHint'
      responses:
        '200':
          description: The binding; under /oauth, its credentials alone.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbBinding'}
        default: {$ref: '#/components/responses/Error'}
  /v2/service_instances/{instance_id}/service_bindings/{binding_id}/last_operation:
    get: &getOsbBindingLastOperation
      summary: How a bind or unbind stands
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/ApiVersion'
        - $ref: '#/components/parameters/OriginatingIdentity'
        - $ref: '#/components/parameters/InstanceId'
        - $ref: '#/components/parameters/BindingId'
        - $ref: '#/components/parameters/Operation'
        - $ref: '#/components/parameters/ServiceHint'
        - $ref: '#/components/parameters/PlanHint'
      responses:
        '200':
          description: Its state, with Retry-After while it is in progress.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OsbLastOperation'}
        '410':
          description: Under /v2, it has just been removed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Empty'}
        default: {$ref: '#/components/responses/Error'}
  # Aliases, because tools drop the parameters that stand beside a path's $ref.
  /oauth/v2/catalog:
    get: *getOsbCatalog
  /oauth/v2/service_instances/{instance_id}:
    put: *putOsbInstance
    patch: *patchOsbInstance
    delete: *deleteOsbInstance
    get: *getOsbInstance
  /oauth/v2/service_instances/{instance_id}/last_operation:
    get: *getOsbLastOperation
  /oauth/v2/service_instances/{instance_id}/service_bindings/{binding_id}:
    put: *putOsbBinding
    delete: *deleteOsbBinding
    get: *getOsbBinding
  /oauth/v2/service_instances/{instance_id}/service_bindings/{binding_id}/last_operation:
    get: *getOsbBindingLastOperation
  /oauth/{platformRegion}/v2/catalog:
    get: *getOsbCatalog
    parameters: [{$ref: '#/components/parameters/PlatformRegion'}]
  /oauth/{platformRegion}/v2/service_instances/{instance_id}:
    put: *putOsbInstance
    patch: *patchOsbInstance
    delete: *deleteOsbInstance
    get: *getOsbInstance
    parameters: [{$ref: '#/components/parameters/PlatformRegion'}]
  /oauth/{platformRegion}/v2/service_instances/{instance_id}/last_operation:
    get: *getOsbLastOperation
    parameters: [{$ref: '#/components/parameters/PlatformRegion'}]
  /oauth/{platformRegion}/v2/service_instances/{instance_id}/service_bindings/{binding_id}:
    put: *putOsbBinding
    delete: *deleteOsbBinding
    get: *getOsbBinding
    parameters: [{$ref: '#/components/parameters/PlatformRegion'}]
  /oauth/{platformRegion}/v2/service_instances/{instance_id}/service_bindings/{binding_id}/last_operation:
    get: *getOsbBindingLastOperation
    parameters: [{$ref: '#/components/parameters/PlatformRegion'}]
  /runtimes:
    get:
      operationId: listKebRuntimes
      summary: Runtimes in KEB's shape, oldest first
      x-roles: [viewer]
      parameters:
        - {name: account, in: query, schema: {type: array, items: {type: string}}}
        - {name: subaccount, in: query, schema: {type: array, items: {type: string}}}
        - {name: instance_id, in: query, schema: {type: array, items: {type: string}}}
        - {name: runtime_id, in: query, schema: {type: array, items: {type: string}}}
        - {name: region, in: query, schema: {type: array, items: {type: string}}}
        - {name: shoot, in: query, schema: {type: array, items: {type: string}}}
        - {name: plan, in: query, schema: {type: array, items: {type: string}}}
        - {name: state, in: query, schema: {type: array, items: {anyOf: [{$ref: '#/components/schemas/InstanceState'}, {enum: [upgrading, suspended, all]}]}}, description: 'By default, all but deprovisioned.'}
        - {name: expired, in: query, schema: {type: boolean}, description: 'Matches nothing, since no plan expires.'}
        - {name: with_bindings, in: query, schema: {type: boolean}, description: 'Only runtimes that have a live binding.'}
        - {name: bindings, in: query, schema: {type: boolean}, description: 'Adds the live bindings.'}
        - {name: actions, in: query, schema: {type: boolean}, description: 'Adds changes of plan and of global account.'}
        - {name: runtime_config, in: query, schema: {type: boolean}, description: 'Adds the resolved spec.'}
        - {name: op_detail, in: query, schema: {enum: [all, last]}}
        - {name: page, in: query, schema: {type: integer, minimum: 1, maximum: 2147483647}}
        - {name: page_size, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 100}}
      responses:
        '200':
          description: A page of runtimes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KebRuntimePage'}
        default: {$ref: '#/components/responses/Error'}
  /events:
    get:
      operationId: listKebEvents
      summary: Events in KEB's shape, oldest first
      x-roles: [viewer]
      parameters:
        - {name: instance_ids, in: query, schema: {type: string}, description: 'Separated by commas.'}
        - {name: runtime_ids, in: query, schema: {type: string}, description: 'Separated by commas.'}
        - {name: operation_ids, in: query, schema: {type: string}, description: 'Separated by commas.'}
      responses:
        '200':
          description: The newest 5,000 at most. The header X-Truncated is set if there are more.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/KebEvent'}}
        default: {$ref: '#/components/responses/Error'}
  /oauth/v2/machines_availability:
    get:
      operationId: getMachinesAvailability
      summary: Where each machine family is offered
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      responses:
        '200':
          description: The families of each provider.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KebMachinesAvailability'}
        default: {$ref: '#/components/responses/Error'}
  /oauth/{platformRegion}/v2/machines_availability:
    get:
      operationId: getRegionalMachinesAvailability
      summary: Where each machine family is offered
      x-roles: [platform]
      security: [{bearer: []}, {basic: []}]
      parameters:
        - $ref: '#/components/parameters/PlatformRegion'
      responses:
        '200':
          description: The families of each provider.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KebMachinesAvailability'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/machines:
    get:
      operationId: listMachines
      summary: What can be ordered, per plan and region
      x-roles: [public]
      security: [{}, {bearer: []}, {basic: []}]
      parameters:
        - {name: plan, in: query, schema: {type: string}, description: A name or an id.}
        - {name: region, in: query, schema: {type: string}}
        - {name: gpu, in: query, schema: {type: string}, description: 'true, false, or a model such as L4.'}
        - {name: minGpuMemoryGiB, in: query, schema: {type: integer, minimum: 0, maximum: 2147483647}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of offers.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MachinePage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/catalog:
    get:
      operationId: getCatalog
      summary: The whole catalog, as JSON or, by Accept, as YAML
      x-roles: [viewer]
      responses:
        '200':
          description: The latest revision. The ETag is its number.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalog'}
            application/yaml:
              schema: {$ref: '#/components/schemas/Catalog'}
        '304': {description: It matches If-None-Match.}
        default: {$ref: '#/components/responses/Error'}
    put:
      operationId: replaceCatalog
      summary: Replace the catalog with a new revision
      x-roles: [operator]
      parameters:
        - {name: dryRun, in: query, allowEmptyValue: true, schema: {type: boolean},
           description: Check the document and store nothing.}
        - {name: If-Match, in: header, schema: {type: string},
           description: The ETag that the edit started from. Any but the latest gets 412. Overrides exportedFromRevision.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CatalogChange'}
          application/yaml:
            schema: {$ref: '#/components/schemas/CatalogChange'}
      responses:
        '200':
          description: The document is sound.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CatalogOutcome'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/catalog/revisions:
    get:
      operationId: listCatalogRevisions
      summary: The catalog's revisions, newest first
      x-roles: [viewer]
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of revisions.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CatalogRevisionPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/catalog/revisions/{revision}:
    get:
      operationId: getCatalogRevision
      summary: The catalog as it was in one revision. PUT it to roll back.
      x-roles: [viewer]
      parameters:
        - {name: revision, in: path, required: true, schema: {type: integer, minimum: 1}}
      responses:
        '200':
          description: The document, as JSON or, by Accept, as YAML.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalog'}
            application/yaml:
              schema: {$ref: '#/components/schemas/Catalog'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/imports:
    post:
      operationId: importExport
      summary: Take quota or availability from a cloud's own export
      x-roles: [operator]
      parameters:
        - {name: account, in: query, schema: {type: string}, description: Needed if several fit.}
        - {name: region, in: query, schema: {type: string},
           description: Needed if the file names none. Picks one if it names several.}
        - {name: asOf, in: query, schema: {type: string},
           description: 'When the export was made: RFC 3339, a date, or `now`. Needed to change what is stored.'}
        - {name: removeZones, in: query, schema: {type: boolean},
           description: Needed if a machine type would lose a zone.}
        - {name: dryRun, in: query, schema: {type: boolean}, description: Store nothing.}
        - {name: newIdentity, in: query, schema: {type: boolean},
           description: Take the file although its cloud account id is not that of earlier imports.}
      requestBody:
        required: true
        description: The file as it was saved, text or .xlsx, up to 16 MiB. Its content tells the format.
        content:
          '*/*':
            schema: {}
      responses:
        '200':
          description: What changed.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportReport'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/quotas:
    get:
      operationId: listQuotas
      summary: Cloud quota buckets that have a limit, reservations or refused orders
      x-roles: [viewer]
      parameters:
        - {name: account, in: query, schema: {type: string}}
        - {name: region, in: query, schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of buckets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/QuotaPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/quotas/{account}/{region}/{bucket}:
    put:
      operationId: setQuota
      summary: Set a bucket's limit, its overcommit ratio, or both
      x-roles: [operator]
      parameters:
        - {name: account, in: path, required: true, schema: {type: string}, example: aws-shared}
        - {name: region, in: path, required: true, schema: {type: string}, example: eu-central-1,
           description: '`global` for a project-wide cap.'}
        - {name: bucket, in: path, required: true, schema: {type: string}, example: L-DB2E81BA}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/QuotaLimit'}
      responses:
        '200':
          description: The bucket.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Quota'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/placements:
    post:
      operationId: advisePlacement
      summary: Where to run a GPU workload, best first, with orders ready to send
      description: Changes nothing. An approver must give the instanceId of an own instance.
      x-roles: [platform, viewer, approver]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlacementRequest'}
      responses:
        '200':
          description: The advice, also when nothing fits.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Placement'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/previews:
    post:
      operationId: previewOrder
      summary: What a provision or an update would do, and what else would pass
      x-roles: [platform]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PreviewRequest'}
      responses:
        '200':
          description: The preview, also of an order that would be refused.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Preview'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/simulations:
    post:
      operationId: simulate
      summary: Replay demand against other pools, prices or limits, or lose a zone or an account
      x-roles: [viewer, approver]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SimulationRequest'}
      responses:
        '200':
          description: A replay or, with `lose`, a loss. Nothing is changed.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: '#/components/schemas/Replay'
                  - $ref: '#/components/schemas/Loss'
        default: {$ref: '#/components/responses/Error'}
  /api/v1/audit:
    get:
      operationId: audit
      summary: Cross-check orders, Shoots, the ledger and usage
      description: Each page checks one part, and most are empty. The audit is complete when next is null.
      x-roles: [operator]
      parameters:
        - {name: cursor, in: query, schema: {type: string}, description: The value of next from the page before.}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 100}, description: How many runtimes or Shoots a page checks.}
        - {name: sharedProject, in: query, schema: {type: boolean}, description: Passes over Shoots whose runtime the database does not have.}
      responses:
        '200':
          description: The findings of one part.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AuditPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/recoveries:
    post:
      operationId: recoverRuntime
      summary: Store a runtime again that a restored database lacks
      x-roles: [operator]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Recovery'}
      responses:
        '202':
          description: The provision that takes the Shoot up. If the runtime or its instance id exists, the answer is 409.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExplainedOperation'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/adoptions:
    post:
      operationId: adoptShoot
      summary: Take over a Shoot that exists
      x-roles: [operator]
      parameters:
        - {name: dryRun, in: query, allowEmptyValue: true, schema: {type: boolean},
           description: 'Change nothing, and answer 200 whatever the problems. Without it they give 422.'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdoptionRequest'}
      responses:
        '200':
          description: A dry run, or the Shoot had its runtime already.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Adoption'}
        '201':
          description: The Shoot has a new runtime.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Adoption'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/adoptions/{instanceId}:
    delete:
      operationId: releaseShoot
      summary: Give a runtime's Shoot back as it is, free its quota and end its bill
      x-roles: [operator]
      parameters:
        - {name: instanceId, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: It is released. While an operation is under way, the answer is 409.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Release'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/projects:
    get:
      operationId: listProjects
      summary: The Gardener projects, in the order of the settings
      x-roles: [viewer]
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of projects.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProjectPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/shoots:
    get:
      operationId: listShoots
      summary: Every Shoot of the projects with its GPUs, as last seen
      description: In the order in which they were first seen. /api/v1/projects says how current that is.
      x-roles: [viewer]
      parameters:
        - {name: project, in: query, schema: {type: string}}
        - {name: mode, in: query, schema: {type: array, items: {$ref: '#/components/schemas/ShootMode'}}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of Shoots, by default 1000.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ShootPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/accounts:
    get:
      operationId: listAccounts
      summary: Cloud accounts and their claims
      x-roles: [viewer]
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of accounts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AccountPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/accounts/{account}/claim:
    delete:
      operationId: releaseAccount
      summary: Release a dedicated account that has no runtimes left
      x-roles: [operator]
      parameters:
        - {name: account, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The claim that has ended.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AccountClaim'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/allowances:
    get:
      operationId: listAllowances
      summary: The default allowance, and accounts that have their own or hold GPUs
      x-roles: [viewer]
      parameters:
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of allowances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AllowancePage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/allowances/{globalAccount}:
    patch:
      operationId: changeAllowance
      summary: Change the named limits of a global account's allowance
      x-roles: [operator]
      parameters:
        - {name: globalAccount, in: path, required: true, schema: {type: string},
           description: One without an allowance starts from a copy of `default`.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AllowanceChange'}
      responses:
        '200':
          description: The allowance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Allowance'}
        default: {$ref: '#/components/responses/Error'}
    put:
      operationId: setAllowance
      summary: Replace a global account's allowance
      x-roles: [operator]
      parameters:
        - {name: globalAccount, in: path, required: true, schema: {type: string},
           description: '`default` serves every account that has none of its own.'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AllowanceLimits'}
      responses:
        '200':
          description: The allowance.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Allowance'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/instances:
    get:
      operationId: listInstances
      summary: Runtimes and their pools, oldest first
      x-roles: [viewer, approver]
      parameters:
        - {name: globalAccount, in: query, schema: {type: string}}
        - {name: subaccount, in: query, schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of runtimes, by default 100.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InstancePage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/instances/{id}:
    get:
      operationId: getInstance
      summary: One runtime and its pools
      x-roles: [viewer, approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The runtime.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Instance'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/instances/{id}/gpu-metrics:
    get:
      operationId: getGpuMetrics
      summary: The runtime's GPUs under OpenTelemetry's hw.* names, for Prometheus
      x-roles: [viewer, approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Read from the exporters now. One that fails has gpu_broker_exporter_up 0.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/instances/{id}/grants:
    get:
      operationId: listGrants
      summary: The instance's grants, by namespace
      x-roles: [viewer, approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of grants.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GrantPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/instances/{id}/grants/{namespace}:
    get:
      operationId: getGrant
      summary: One namespace's grant
      x-roles: [viewer, approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - $ref: '#/components/parameters/Namespace'
      responses:
        '200':
          description: The grant, with its revision as ETag.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Grant'}
        default: {$ref: '#/components/responses/Error'}
    put:
      operationId: setGrant
      summary: Make or replace a grant
      x-roles: [approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - $ref: '#/components/parameters/Namespace'
        - $ref: '#/components/parameters/GrantRevision'
        - {name: If-None-Match, in: header, schema: {const: '*'}, description: 'Only for a new grant. If the namespace has one, the answer is 412.'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GrantTerms'}
      responses:
        '200':
          description: It is stored, and pending until the cluster enforces it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Grant'}
        default: {$ref: '#/components/responses/Error'}
    delete:
      operationId: revokeGrant
      summary: Revoke a grant and evict its GPU pods
      x-roles: [approver]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - $ref: '#/components/parameters/Namespace'
        - $ref: '#/components/parameters/GrantRevision'
      responses:
        '202':
          description: It is revoking, and is gone once its pods are.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Grant'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/operations:
    get:
      operationId: listOperations
      summary: Operations, newest first
      x-roles: [viewer]
      parameters:
        - {name: instanceId, in: query, schema: {type: string}}
        - {name: state, in: query, schema: {type: array, items: {$ref: '#/components/schemas/OperationState'}}}
        - {name: kind, in: query, schema: {type: array, items: {$ref: '#/components/schemas/OperationKind'}}}
        - {name: stuck, in: query, schema: {type: boolean}, description: 'Unfinished, and held up by an error or in one step for 30 minutes.'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of operations, by default 100.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OperationPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/operations/{id}:
    get:
      operationId: getOperation
      summary: How an operation stands, who must act, and its timeline
      x-roles: [viewer]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The operation.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExplainedOperation'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/operations/{id}/retry:
    post:
      operationId: retryOperation
      summary: Queue a failed operation again
      x-roles: [support]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OperationAction'}
      responses:
        '202':
          description: It is queued under the same id. When canRetry is false, the answer is 409.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExplainedOperation'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/operations/{id}/abort:
    post:
      operationId: abortOperation
      summary: Stop an unfinished provision or update
      x-roles: [support]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OperationAction'}
      responses:
        '202':
          description: It is cancelled, or about to fail. When canAbort is false, the answer is 409.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExplainedOperation'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/events:
    get:
      operationId: listEvents
      summary: Every change and who made it, newest first
      x-roles: [viewer]
      parameters:
        - {name: instanceId, in: query, schema: {type: array, items: {type: string}}, description: 'Every runtime that has had this id.'}
        - {name: runtimeId, in: query, schema: {type: array, items: {type: string}}, description: 'Adds to instanceId.'}
        - {name: operationId, in: query, schema: {type: array, items: {type: string}}}
        - {name: actor, in: query, schema: {type: string}}
        - {name: withoutInstance, in: query, schema: {type: boolean}, description: 'Only changes such as limits and catalog revisions.'}
        - $ref: '#/components/parameters/Cursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of events, by default 100.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/quotes:
    post:
      operationId: createQuote
      summary: Price an order's parameters
      description: >-
        Gives the range from every pool's minimum to its maximum, from the price list that also
        rates usage. Quota is not checked and nothing is stored.
      x-roles: [public]
      security: [{}, {bearer: []}, {basic: []}]
      parameters:
        - {name: format, in: query, schema: {enum: [json, csv, xlsx], default: json}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/QuoteRequest'}
      responses:
        '200':
          description: The quote. A sheet has a row for each line, and a last one for the total.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Quote'}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/quotes/options:
    get:
      operationId: getQuoteOptions
      summary: The plans, regions, Redis tiers and storage rates that a quote can use
      x-roles: [public]
      security: [{}, {bearer: []}, {basic: []}]
      parameters:
        - {name: at, in: query, schema: {type: string}, description: An RFC 3339 time or a date. Chooses the price list.}
      responses:
        '200':
          description: The options.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/QuoteOptions'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/periods:
    get:
      operationId: listPeriods
      summary: Billing months that have usage or are closed, newest first
      x-roles: [viewer, finance]
      parameters:
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of months.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PeriodList'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/periods/{period}:
    get:
      operationId: getPeriod
      summary: A billing month with its totals, gaps and unpriced usage
      x-roles: [viewer, finance]
      parameters:
        - {$ref: '#/components/parameters/Period'}
      responses:
        '200':
          description: The month. A closed one is shown as it was at closing.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Period'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/periods/{period}/gaps:
    get:
      operationId: listGaps
      summary: Every gap that overlaps a month, as known now, also those that block no close
      x-roles: [viewer, finance]
      parameters:
        - {$ref: '#/components/parameters/Period'}
        - {name: instanceId, in: query, schema: {type: string}}
        - {$ref: '#/components/parameters/Cursor'}
        - {$ref: '#/components/parameters/Limit'}
      responses:
        '200':
          description: A page of gaps, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GapList'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/periods/{period}/close:
    post:
      operationId: closePeriod
      summary: Freeze a month for good
      description: Safe to repeat. 409 if the month is not over, or its gaps and unpriced usage are not acknowledged.
      x-roles: [finance]
      parameters:
        - {$ref: '#/components/parameters/Period'}
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PeriodClosing'}
      responses:
        '200':
          description: The closed month.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Period'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/usage/intervals:
    post:
      operationId: reportUsage
      summary: Add late or historic usage, or take it back
      description: All items are stored and rated before the answer, or none. Safe to repeat.
      x-roles: [finance]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UsageIntervals'}
      responses:
        '200':
          description: What the items did.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsageIntervalsResult'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/usage/records/{id}:
    get:
      operationId: traceUsageRecord
      summary: A record, its corrections, and the nodes or volumes behind them
      x-roles: [viewer, finance]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The trace.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsageTrace'}
        default: {$ref: '#/components/responses/Error'}
  /api/v1/usage:
    get:
      operationId: listUsage
      summary: Usage records, their sums, or GPU-hours by namespace
      description: >-
        One record per runtime, account, meter, pool, machine type, price list and hour. The export
        of a closed month is the same byte for byte every time. All pages show the moment of the
        first; 410 says that it is no longer kept. An export that needs more temporary files than
        the broker allows is 422, or 429 while others have the room.
      x-roles: [viewer, finance, approver]
      parameters:
        - {name: from, in: query, schema: {type: string}, description: A date or an RFC 3339 time on a whole hour in UTC.}
        - {name: to, in: query, schema: {type: string}, description: The same. Exclusive.}
        - {name: period, in: query, schema: {type: string}, example: '2026-03', description: 'What is booked in this month, instead of from and to.'}
        - {name: instanceId, in: query, schema: {type: string}}
        - {name: globalAccount, in: query, schema: {type: string}, description: The account at the time of use.}
        - {name: groupBy, in: query, schema: {type: string}, example: 'account,day',
           description: 'Any of account, subaccount, instance, pool, gpuModel and day, parted by commas; or namespace. For json, csv and xlsx.'}
        - {name: format, in: query, schema: {enum: [json, csv, xlsx, focus, cloudevents], default: json}}
        - {name: limit, in: query, schema: {oneOf: [{type: integer, minimum: 1, maximum: 1000}, {const: all}], default: 500}, description: JSON only.}
        - {name: cursor, in: query, schema: {type: string}, description: The value of next from the page before. JSON only.}
      responses:
        '200':
          description: A page as JSON, or in any other format every line.
          content:
            application/json:
              schema: {anyOf: [{$ref: '#/components/schemas/UsagePage'}, {$ref: '#/components/schemas/NamespaceUsagePage'}]}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
            application/cloudevents-batch+json:
              schema: {type: array, items: {$ref: '#/components/schemas/UsageEvent'}}
        default: {$ref: '#/components/responses/Error'}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, bearerFormat: JWT}
    basic: {type: http, scheme: basic, description: For the platform role alone.}
  parameters:
    Cursor: {name: cursor, in: query, schema: {type: string, pattern: '^[0-9]{1,18}$'}, description: The value of next from the page before.}
    Period: {name: period, in: path, required: true, schema: {type: string, pattern: '^[0-9]{4}-[0-9]{2}$'}, example: 2026-03}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 5000}}
    Namespace: {name: namespace, in: path, required: true, schema: {type: string, maxLength: 63}}
    GrantRevision: {name: If-Match, in: header, schema: {type: string}, description: "The grant's ETag. If it has changed, the answer is 412."}
    ApiVersion: {name: X-Broker-API-Version, in: header, required: true, schema: {type: string, pattern: '^2\.[0-9]{1,3}$'}, example: '2.17'}
    OriginatingIdentity: {name: X-Broker-API-Originating-Identity, in: header, schema: {type: string},
                          description: "The platform's name, a space, and a JSON object in base64."}
    PlatformRegion: {name: platformRegion, in: path, required: true, schema: {type: string, maxLength: 255}, example: cf-eu10}
    InstanceId: {name: instance_id, in: path, required: true, schema: {type: string, maxLength: 255}}
    BindingId: {name: binding_id, in: path, required: true, schema: {type: string, maxLength: 255}}
    AcceptsIncomplete: {name: accepts_incomplete, in: query, schema: {type: boolean}}
    ServiceId: {name: service_id, in: query, required: true, schema: {type: string, minLength: 1}}
    PlanId: {name: plan_id, in: query, required: true, schema: {type: string, minLength: 1}}
    ServiceHint: {name: service_id, in: query, schema: {type: string}}
    PlanHint: {name: plan_id, in: query, schema: {type: string}}
    Operation: {name: operation, in: query, schema: {type: string, minLength: 1}}
  responses:
    Error:
      description: The request was refused, and nothing has changed.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
  schemas:
    Empty: {type: object, additionalProperties: false}
    Time: {type: string, format: date-time}
    TimeOrNull: {type: [string, 'null'], format: date-time}
    Error:
      type: object
      additionalProperties: false
      required: [error, description, problems]
      properties:
        error: {type: string}
        description: {type: string, description: Says by itself what to change.}
        problems: {type: array, items: {$ref: '#/components/schemas/Problem'}}
    Problem:
      type: object
      additionalProperties: false
      required: [code, path, message]
      properties:
        code: {type: string}
        path: {type: string}
        message: {type: string}
    Health:
      type: object
      additionalProperties: false
      required: [status, version]
      properties:
        status: {const: ok}
        version: {type: string}
    Login:
      type: object
      additionalProperties: false
      required: [issuer, clientId, scopes, discoveryUrl, tokenParameters]
      properties:
        issuer: {type: [string, 'null']}
        clientId: {type: [string, 'null']}
        scopes: {type: [string, 'null']}
        discoveryUrl: {type: [string, 'null']}
        tokenParameters:
          type: object
          description: To send with each request to the token endpoint.
          additionalProperties: {type: string}
    Caller:
      type: object
      additionalProperties: false
      required: [name, email, groups, roles, approver, ignored]
      properties:
        name: {type: string, description: As in logs and records.}
        email: {type: [string, 'null']}
        groups: {type: array, items: {type: string}}
        roles:
          type: array
          description: With those that they imply.
          items: {enum: [platform, operator, support, viewer, finance]}
        approver: {type: boolean, description: Whether some instance names them in gpu.approvers.}
        ignored: {type: [string, 'null'], description: "Which of the token's claims conferred no role, and why."}
    OsbCatalog:
      type: object
      required: [services]
      properties:
        services:
          type: array
          items:
            type: object
            required: [id, name, description, bindable, plans]
            properties:
              plans:
                type: array
                minItems: 1
                items: {type: object, required: [id, name, description, schemas, maintenance_info]}
    OsbMaintenanceInfo:
      type: object
      required: [version]
      properties:
        version: {type: string}
    OsbProvision:
      type: object
      required: [service_id, plan_id]
      properties:
        service_id: {type: string}
        plan_id: {type: string}
        organization_guid:
          type: string
          description: Required under /v2. With Service Manager's "-", context must name the tenant.
        space_guid: {type: string, description: Required under /v2.}
        context:
          type: [object, 'null']
          description: Under /oauth it must hold globalaccount_id, subaccount_id and user_id.
        parameters: {type: [object, 'null'], description: As the plan's create schema says.}
        maintenance_info: {oneOf: [{$ref: '#/components/schemas/OsbMaintenanceInfo'}, {type: 'null'}]}
    OsbUpdate:
      type: object
      required: [service_id]
      properties:
        service_id: {type: string}
        plan_id: {type: [string, 'null']}
        context: {type: [object, 'null']}
        parameters: {type: [object, 'null'], description: As the plan's update schema says. What is omitted stays.}
        maintenance_info: {oneOf: [{$ref: '#/components/schemas/OsbMaintenanceInfo'}, {type: 'null'}]}
    OsbBind:
      type: object
      anyOf: [{required: [service_id, plan_id]}, {required: [predecessor_binding_id]}]
      properties:
        service_id: {type: string}
        plan_id: {type: string, description: The instance's.}
        predecessor_binding_id: {type: string, description: An unexpired binding of the same instance.}
        context: {type: [object, 'null']}
        bind_resource: {type: [object, 'null']}
        parameters: {oneOf: [{$ref: '#/components/schemas/OsbBindingParameters'}, {type: 'null'}]}
    OsbBindingParameters:
      type: object
      additionalProperties: false
      properties:
        expiration_seconds: {type: integer, minimum: 600, maximum: 7200, default: 600}
    OsbBinding:
      type: object
      additionalProperties: false
      required: [credentials]
      properties:
        credentials:
          type: object
          additionalProperties: false
          required: [kubeconfig]
          properties:
            kubeconfig: {type: string}
        parameters: {$ref: '#/components/schemas/OsbBindingParameters'}
        metadata:
          type: object
          additionalProperties: false
          required: [expires_at, renew_before]
          properties:
            expires_at: {$ref: '#/components/schemas/Time'}
            renew_before: {$ref: '#/components/schemas/Time'}
    OsbMetadata:
      type: object
      additionalProperties: false
      required: [labels]
      properties:
        labels: {type: object, required: [Name], additionalProperties: {type: string}}
    OsbAccepted:
      type: object
      additionalProperties: false
      properties:
        operation: {type: string}
        dashboard_url: {type: string}
        metadata: {$ref: '#/components/schemas/OsbMetadata'}
    OsbInstance:
      type: object
      additionalProperties: false
      required: [service_id, plan_id, parameters, maintenance_info, metadata]
      properties:
        service_id: {type: string}
        plan_id: {type: string}
        parameters: {type: object, description: 'Under /oauth the user''s are nested in parameters.parameters.'}
        maintenance_info: {$ref: '#/components/schemas/OsbMaintenanceInfo'}
        dashboard_url: {type: string}
        metadata: {$ref: '#/components/schemas/OsbMetadata'}
    OsbLastOperation:
      type: object
      additionalProperties: false
      required: [state, description]
      properties:
        state: {enum: [in progress, succeeded, failed]}
        description: {type: string}
        instance_usable: {type: boolean}
        update_repeatable: {type: boolean}
    Machine:
      type: object
      additionalProperties: false
      required: [plan, provider, region, machineType, vcpu, memoryGiB, gpu, zones, assumed, asOf,
                 mainPool, onPremise, quotaBucket, cuPerHour]
      properties:
        plan: {type: string}
        provider: {type: string}
        region: {type: string}
        machineType: {type: string}
        vcpu: {type: integer}
        memoryGiB: {type: number}
        gpu:
          type: [object, 'null']
          additionalProperties: false
          required: [model, count, memoryGiB]
          properties:
            model: {type: string}
            count: {type: integer}
            memoryGiB: {type: integer, description: Per GPU.}
        zones: {type: array, items: {type: string}}
        assumed: {type: boolean, description: 'The region has the type, but nothing confirms these zones.'}
        asOf: {$ref: '#/components/schemas/TimeOrNull'}
        onPremise: {type: boolean, description: The region is the operator's own site.}
        mainPool: {type: boolean, description: It may be the main pool's type too.}
        quotaBucket: {type: string}
        cuPerHour: {$ref: '#/components/schemas/Decimal'}
    MachinePage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Machine'}}
        next: {type: [string, 'null']}
    Catalog:
      type: object
      description: docs/catalog.md describes every field.
      required: [service, plans, providers, accounts, stacks, currentStack, drivers, priceLists]
      properties:
        exportedFromRevision:
          type: integer
          description: Not stored. A PUT that changes something gets 409 unless this is the latest, or left out.
    CatalogChange:
      description: A whole catalog, or KEB's configuration to merge onto the latest revision.
      anyOf:
        - $ref: '#/components/schemas/Catalog'
        - {type: object, required: [plansConfiguration]}
        - {type: object, required: [providersConfiguration]}
    CatalogRevisionPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [revision, createdAt, createdBy, sameAs]
            properties:
              revision: {type: integer}
              createdAt: {type: string, format: date-time}
              createdBy: {type: string}
              sameAs:
                type: [integer, 'null']
                description: The first revision with this document, as after a rollback.
        next: {type: [string, 'null']}
    CatalogOutcome:
      type: object
      additionalProperties: false
      required: [revision, changed, dryRun]
      properties:
        revision: {type: integer, description: The latest revision after this call.}
        changed: {type: boolean, description: Whether the document differs from the one before.}
        dryRun: {type: boolean}
        notes:
          type: array
          description: What was not taken from KEB's configuration, and what the plans name that Gardener lacks.
          items:
            type: object
            additionalProperties: false
            required: [code, path, message]
            properties:
              code: {enum: [NotTaken, NoShape, NoPrice, NoCloudProfile, NoCredentialsBinding]}
              path: {type: string}
              message: {type: string}
    QuotaLimit:
      type: object
      additionalProperties: false
      description: What is left out stays as it is.
      properties:
        limit: {type: integer, minimum: 0, maximum: 1000000000}
        overcommit:
          type: [number, string, 'null']
          description: From 1 to 10, with at most six decimals. 1 or null takes the ratio away.
    Quota:
      type: object
      additionalProperties: false
      required: [account, region, bucket, unit, limit, external, reserved, running, free, excess, updatedAt,
                 externalAsOf, inForeignShoots, quotaName, overcommit, idleHolders, refused, increase, forecast]
      properties:
        account: {type: string}
        region: {type: string}
        bucket: {type: string}
        unit: {enum: [vCPU, GPU, MiB, VM, GiB, networks, addresses, gateways, routers, volumes]}
        limit: {type: [integer, 'null'], description: Null while it is unknown.}
        external: {type: integer, description: What is deducted as used by others than this broker.}
        inForeignShoots: {type: integer, description: The part of that which foreign Shoots take at their pools' maximum and surge.}
        externalAsOf: {$ref: '#/components/schemas/TimeOrNull', description: Null while the rest of that use is unknown.}
        reserved: {type: integer, description: Every pool's maximum and surge.}
        running: {type: integer, description: Taken by the nodes that exist now.}
        free: {type: [integer, 'null']}
        excess: {type: integer, description: How far reserved passes what the limit allows.}
        quotaName: {type: string, description: The provider's own name for the bucket.}
        overcommit:
          type: [string, 'null']
          description: Orders may reserve (limit - external) times this decimal, rounded down.
        forecast:
          type: object
          description: When the bucket will be full, by the trend of its reservations over 30 days.
          additionalProperties: false
          required: [state, daysLeft, growthPerDay, historyDays]
          properties:
            state: {enum: [growing, notGrowing, full, tooLittleHistory, noLimit]}
            daysLeft: {type: [integer, 'null'], description: Null unless it is growing or full.}
            growthPerDay: {type: [string, 'null'], description: A decimal in the bucket's unit. Null with under 7 days.}
            historyDays: {type: integer}
        idleHolders:
          type: array
          description: Up to three instances that hold the most beyond their nodes, the largest first.
          items:
            type: object
            additionalProperties: false
            required: [instanceId, globalAccount, reserved, running, idle]
            properties:
              instanceId: {type: string}
              globalAccount: {type: string}
              reserved: {type: integer}
              running: {type: integer}
              idle: {type: integer}
        refused:
          type: object
          description: Orders that quota alone refused within the window, and what they still lack.
          additionalProperties: false
          required: [orders, amount, windowDays]
          properties:
            orders: {type: integer}
            amount: {type: integer}
            windowDays: {type: integer}
        increase:
          type: [object, 'null']
          description: What to ask the provider for, to hold all that is reserved and refused.
          additionalProperties: false
          required: [by, to]
          properties:
            by: {type: integer}
            to: {type: integer}
        updatedAt: {$ref: '#/components/schemas/TimeOrNull'}
    SimulationRequest:
      type: object
      additionalProperties: false
      properties:
        instanceId: {type: string, minLength: 1, maxLength: 255}
        globalAccount: {type: string, minLength: 1, maxLength: 255}
        from: {type: string, maxLength: 40, description: A date or a time.}
        to: {type: string, maxLength: 40, description: Exclusive; at most 366 days after from.}
        demand: {enum: [pods, nodes], description: 'pods, the default, takes nodes where no pods are recorded.'}
        synthetic:
          type: object
          additionalProperties: false
          required: [pattern, peakGpus]
          properties:
            pattern: {enum: [officeHours, nightlyBatch, conferenceRush]}
            peakGpus: {type: integer, minimum: 1, maximum: 256}
            seed: {type: integer, minimum: 0, maximum: 4294967295}
        pools:
          type: array
          description: In place of all GPU pools. They are filled in this order.
          minItems: 1
          maxItems: 10
          items:
            type: object
            additionalProperties: false
            required: [name, machineType, autoScalerMin, autoScalerMax]
            properties:
              name: {type: string, minLength: 1, maxLength: 63}
              machineType: {type: string, minLength: 1, maxLength: 100}
              autoScalerMin: {type: integer, minimum: 0, maximum: 300}
              autoScalerMax: {type: integer, minimum: 0, maximum: 300}
              additionalVolumeSizeGi: {type: integer, minimum: 0, maximum: 100000}
        region: {type: string, minLength: 1, maxLength: 100, description: Of the pools.}
        autoscaler:
          type: object
          additionalProperties: false
          minProperties: 1
          properties:
            scaleUpMinutes: {type: integer, minimum: 0, maximum: 1440}
            scaleDownMinutes: {type: integer, minimum: 0, maximum: 1440}
        prices:
          type: object
          description: CU per node-hour, by machine type.
          minProperties: 1
          maxProperties: 50
          additionalProperties: {type: [string, number]}
        gpuLimit: {type: integer, minimum: 0, maximum: 1000000000}
        lose:
          type: object
          description: A cloud account, or a region and one of its zones.
          additionalProperties: false
          minProperties: 1
          properties:
            account: {type: string, minLength: 1, maxLength: 100}
            region: {type: string, minLength: 1, maxLength: 100}
            zone: {type: string, minLength: 1, maxLength: 100}
    Replay:
      type: object
      additionalProperties: false
      required: [from, to, demand, poolsChanged, autoscaler, actual, simulated, recommendations]
      properties:
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        demand:
          type: object
          additionalProperties: false
          required: [source, gpuHours, peakGpus]
          properties:
            source: {enum: [nodes, pods, nodesThenPods, synthetic]}
            gpuHours: {type: string}
            peakGpus: {type: string}
        poolsChanged: {type: boolean}
        autoscaler:
          type: object
          additionalProperties: false
          required: [scaleUpMinutes, scaleDownMinutes]
          properties:
            scaleUpMinutes: {type: integer}
            scaleDownMinutes: {type: integer}
        actual:
          description: Null for a synthetic demand.
          oneOf: [{$ref: '#/components/schemas/ReplayOutcome'}, {type: 'null'}]
        simulated: {$ref: '#/components/schemas/ReplayOutcome'}
        recommendations:
          type: array
          description: For each simulated GPU type, were one pool of it to serve all the demand.
          items:
            type: object
            additionalProperties: false
            required: [machineType, autoScalerMin, autoScalerMax, peakNodes]
            properties:
              machineType: {type: string}
              autoScalerMin: {type: integer}
              autoScalerMax: {type: integer}
              peakNodes: {type: integer}
    ReplayOutcome:
      type: object
      description: All figures are decimals.
      additionalProperties: false
      required: [cu, nodeHours, unpricedNodeHours, gpuHours, idleGpuHours, unmetGpuHours, energyKWh, carbonKg]
      properties:
        cu: {type: string}
        nodeHours: {type: string}
        unpricedNodeHours: {type: string, description: What cu leaves out.}
        gpuHours: {type: string}
        idleGpuHours: {type: string}
        unmetGpuHours: {type: string}
        energyKWh: {type: [string, 'null'], description: An estimate for the GPU nodes; null if unknown.}
        carbonKg: {type: [string, 'null'], description: Likewise.}
    Loss:
      type: object
      additionalProperties: false
      required: [from, to, loss]
      properties:
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        loss:
          type: object
          description: Sums over the runtimes that are affected.
          additionalProperties: false
          required: [gpus, remainingGpus, unmetGpuHours, runtimes, unreadable]
          properties:
            gpus: {type: integer}
            remainingGpus: {type: integer}
            unmetGpuHours: {type: string}
            runtimes: {type: array, items: {$ref: '#/components/schemas/LostRuntime'}}
            unreadable:
              type: array
              description: Ids of the instances that are left out, because their stored spec is damaged.
              items: {type: string}
    LostRuntime:
      type: object
      additionalProperties: false
      required: [instanceId, globalAccount, down, gpus, remainingGpus, demandGpuHours, unmetGpuHours, pools,
                 options, obstacle]
      properties:
        instanceId: {type: string}
        globalAccount: {type: string}
        down: {type: boolean, description: Its main pool has no node left.}
        gpus: {type: integer, description: At every pool's maximum.}
        remainingGpus: {type: integer}
        demandGpuHours: {type: string}
        unmetGpuHours: {type: string}
        pools:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, machineType, autoScalerMax, lostNodes, lostRunningNodes]
            properties:
              name: {type: string}
              machineType: {type: string}
              autoScalerMax: {type: integer}
              lostNodes: {type: integer, description: Of the maximum.}
              lostRunningNodes: {type: integer}
        options:
          type: array
          description: New runtimes with the lost GPUs that pass the order check, those in the same country first.
          items:
            type: object
            additionalProperties: false
            required: [plan, region, country, abroad, account, parameters]
            properties:
              plan: {type: string}
              region: {type: string}
              country: {type: [string, 'null']}
              abroad: {type: boolean, description: It is not known to be in the runtime's country.}
              account: {type: [string, 'null'], description: Null for an approver.}
              parameters: {type: object}
        obstacle: {type: [string, 'null'], description: Why lost GPUs have no option.}
    QuotaPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Quota'}}
        next: {type: [string, 'null']}
    AllowanceChange:
      type: object
      description: What is left out stays. Null drops a part, or all of a kind.
      additionalProperties: false
      properties:
        gpus: {type: integer, minimum: 0, maximum: 1000000000}
        byModel:
          type: [object, 'null']
          additionalProperties: {type: [integer, 'null'], minimum: 0, maximum: 1000000000}
        bySubaccount:
          type: [object, 'null']
          additionalProperties: {type: [integer, 'null'], minimum: 0, maximum: 1000000000}
    AllowanceLimits:
      type: object
      additionalProperties: false
      required: [gpus]
      properties:
        gpus: {type: integer, minimum: 0, maximum: 1000000000}
        byModel:
          type: object
          description: Further limits. A model that is not named is bound by gpus alone.
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
        bySubaccount:
          type: object
          description: Further limits, by subaccount id. Not for the default allowance.
          additionalProperties: {type: integer, minimum: 0, maximum: 1000000000}
    Allowance:
      type: object
      additionalProperties: false
      required: [globalAccount, gpus, byModel, usesDefault, reserved, reservedByModel, free, updatedAt,
                 bySubaccount, reservedBySubaccount]
      properties:
        globalAccount: {type: string}
        gpus: {type: integer}
        byModel: {type: object, additionalProperties: {type: integer}}
        bySubaccount: {type: object, additionalProperties: {type: integer}}
        reservedBySubaccount: {type: object, additionalProperties: {type: integer}}
        usesDefault: {type: boolean}
        reserved: {type: integer}
        reservedByModel: {type: object, additionalProperties: {type: integer}}
        free: {type: integer}
        updatedAt: {$ref: '#/components/schemas/TimeOrNull'}
    ImportReport:
      type: object
      additionalProperties: false
      required: [dryRun, format, cloudAccountId, asOf, taken, quotas, availability, affected, skipped,
                 missing, outdated, removesZones]
      properties:
        dryRun: {type: boolean}
        format: {type: string}
        cloudAccountId: {type: [string, 'null'], description: The cloud's own id in the file.}
        asOf: {$ref: '#/components/schemas/Time'}
        taken: {type: integer, description: 'Entries stored, whether or not they changed anything.'}
        outdated: {type: integer, description: Entries of which newer data is stored.}
        removesZones: {type: boolean, description: Whether it needs removeZones.}
        quotas:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [account, region, bucket, unit, reserved, before, after]
            properties:
              account: {type: string}
              region: {type: string}
              bucket: {type: string}
              unit: {type: string}
              reserved: {type: integer}
              before: {$ref: '#/components/schemas/ImportedLimit'}
              after: {$ref: '#/components/schemas/ImportedLimit'}
        availability:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [account, region, machineType, before, after]
            properties:
              account: {type: string}
              region: {type: string}
              machineType: {type: string}
              before: {$ref: '#/components/schemas/ImportedZones'}
              after: {$ref: '#/components/schemas/ImportedZones'}
        affected:
          type: array
          description: Runtimes over a lowered limit, or with a pool in a zone that goes.
          items:
            type: object
            additionalProperties: false
            required: [instanceId, pool, reason]
            properties:
              instanceId: {type: string}
              pool: {type: [string, 'null']}
              reason: {type: string}
        skipped: {type: array, items: {type: string}}
        missing: {type: array, items: {type: string}, description: What another import has to add.}
    ImportedLimit:
      type: object
      additionalProperties: false
      required: [limit, external, externalAsOf]
      properties:
        externalAsOf: {$ref: '#/components/schemas/TimeOrNull'}
        limit: {type: [integer, 'null']}
        external: {type: integer}
    ImportedZones:
      type: object
      additionalProperties: false
      required: [zones, assumed]
      properties:
        zones: {type: array, items: {type: string}}
        assumed: {type: boolean}
    AllowancePage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Allowance'}}
        next: {type: [string, 'null']}
    OperationAction:
      type: object
      additionalProperties: false
      properties:
        reason: {type: string, minLength: 1, maxLength: 1000, description: Kept in the operation's timeline.}
    Recovery:
      type: object
      additionalProperties: false
      required: [shoot]
      properties:
        shoot: {type: string, pattern: '^[a-z0-9][a-z0-9-]*$', maxLength: 63, description: The subject of the audit's finding ShootUnknown.}
        project: {type: string, maxLength: 63, description: The Shoot's Gardener project. Required if there are several.}
        acceptUnsigned: {type: boolean, description: Take an order that this database has not signed. Without it the answer is 422.}
    AdoptionRequest:
      type: object
      additionalProperties: false
      required: [shoot]
      properties:
        project: {type: string, minLength: 1, maxLength: 63, description: May be left out if there is one.}
        shoot: {type: string, pattern: '^[a-z0-9][a-z0-9-]*$', maxLength: 63}
        mode: {enum: [observed, managed], description: 'By default observed, or the one that it has.'}
        globalAccount: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$', description: By default the Shoot's label account.}
        subaccount: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$', description: By default the Shoot's label subaccount.}
        instanceId: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$', description: By default the Shoot's uid.}
        plan: {type: string, minLength: 1, maxLength: 255, description: A name or an id. By default the first that fits the Shoot.}
        runtimeId: {type: string, pattern: '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$', maxLength: 36, description: This and the rest are what another broker knew of it.}
        platformRegion: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$'}
        createdAt: {type: string, maxLength: 40, description: The bill begins with the adoption all the same.}
        context:
          type: object
          additionalProperties: false
          properties:
            user_id: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$'}
            license_type: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$'}
            commercial_model: {type: string, minLength: 1, maxLength: 255, pattern: '^[^\x00-\x1f\x7f]*$'}
        parameters: {type: object, description: 'What the platform has stored and will send again, up to 64 KiB.'}
        access:
          type: object
          additionalProperties: false
          description: These two parameters as they are in force, up to 64 KiB.
          properties:
            administrators: {type: array, items: {type: string}}
            oidc: {type: object}
    Adoption:
      type: object
      additionalProperties: false
      required: [project, shoot, instanceId, mode, globalAccount, subaccount, changes, nodesReplaced, notes, problems]
      properties:
        project: {type: string}
        shoot: {type: string}
        instanceId: {type: [string, 'null'], description: This and the next three may be null if there are problems.}
        mode: {enum: [observed, managed, null]}
        globalAccount: {type: [string, 'null']}
        subaccount: {type: [string, 'null']}
        changes: {type: array, items: {type: string}, description: None if it was adopted as asked already.}
        nodesReplaced: {const: false, description: No adoption changes a Shoot's spec.}
        notes: {type: array, items: {type: string}}
        problems: {type: array, items: {$ref: '#/components/schemas/Problem'}}
    Release:
      type: object
      additionalProperties: false
      required: [instanceId, project, shoot, changes, remains]
      properties:
        instanceId: {type: string}
        project: {type: string}
        shoot: {type: string}
        changes: {type: array, items: {type: string}, description: None if it was released already.}
        remains: {type: array, items: {type: string}, description: What stays of the broker's in the cluster and the project.}
    AuditFinding:
      type: object
      additionalProperties: false
      required: [kind, instanceId, runtimeId, subject, message]
      properties:
        kind:
          enum: [OperationStuck, OperationMissing, ShootMissing, ShootDuplicated, ShootOrphaned, ShootUnknown,
                 ShootUnchecked, PoolNotOrdered,
                 SpecUnreadable, HoldMismatch, LedgerMismatch, IntervalsOverlap, IntervalOpen, UsageMismatch]
        instanceId: {type: [string, 'null']}
        runtimeId: {type: [string, 'null']}
        subject: {type: string, description: 'The operation, Shoot, account of the ledger, node or hour.'}
        message: {type: string}
    AuditPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditFinding'}}
        next: {type: [string, 'null']}
    Project:
      type: object
      additionalProperties: false
      required: [name, namespace, server, shoots, limit, seenAt, current]
      properties:
        name: {type: string}
        namespace: {type: string}
        server: {type: string, description: Of its garden.}
        shoots:
          type: object
          additionalProperties: false
          required: [foreign, observed, managed]
          properties:
            foreign: {type: integer}
            observed: {type: integer}
            managed: {type: integer}
        limit: {type: [integer, 'null'], description: 'The most Shoots that it may have, if a limit is known.'}
        seenAt: {$ref: '#/components/schemas/TimeOrNull', description: When its Shoots were last known to be complete.}
        current: {type: boolean, description: Whether that was within three times poll-seconds.}
    ProjectPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Project'}}
        next: {type: [string, 'null']}
    ShootMode: {enum: [foreign, observed, managed]}
    Shoot:
      type: object
      additionalProperties: false
      required: [project, name, mode, instanceId, provider, region, binding, account, gpus, minGpus,
                 hasUnknownMachines, hibernated, deleting, pools]
      properties:
        project: {type: string}
        name: {type: string}
        mode: {$ref: '#/components/schemas/ShootMode'}
        instanceId: {type: [string, 'null'], description: Null for a foreign Shoot.}
        provider: {type: string}
        region: {type: string}
        binding: {type: string, description: Its credentialsBindingName or secretBindingName.}
        account: {type: [string, 'null'], description: The cloud account that has this binding.}
        gpus: {type: integer, description: Physical GPUs with every pool at its maximum.}
        minGpus: {type: integer, description: With every pool at its minimum.}
        hasUnknownMachines: {type: boolean, description: 'Neither catalog nor CloudProfile has one of its types, so it may have more GPUs.'}
        hibernated: {type: boolean, description: As its spec asks.}
        deleting: {type: boolean}
        pools:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, machineType, autoScalerMin, autoScalerMax, gpusPerNode, gpuModel]
            properties:
              name: {type: string}
              machineType: {type: string}
              autoScalerMin: {type: integer}
              autoScalerMax: {type: integer}
              gpusPerNode: {type: [integer, 'null'], description: Null for an unknown type.}
              gpuModel: {type: [string, 'null']}
    ShootPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Shoot'}}
        next: {type: [string, 'null']}
    AccountClaim:
      type: object
      additionalProperties: false
      required: [globalAccount, claimedAt, runtimes]
      properties:
        globalAccount: {type: string}
        claimedAt: {$ref: '#/components/schemas/TimeOrNull'}
        runtimes: {type: integer}
    Account:
      type: object
      additionalProperties: false
      required: [name, provider, dedicated, euAccess, platformRegions, plans, claims]
      properties:
        name: {type: string}
        provider: {type: string}
        dedicated: {type: boolean}
        euAccess: {type: [boolean, 'null'], description: Null serves platform regions with and without.}
        platformRegions: {type: array, items: {type: string}}
        plans: {type: array, items: {type: string}}
        claims: {type: array, items: {$ref: '#/components/schemas/AccountClaim'}}
    AccountPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Account'}}
        next: {type: [string, 'null']}
    PlacementRequest:
      type: object
      additionalProperties: false
      required: [gpus]
      properties:
        globalAccount: {type: string, minLength: 1, maxLength: 255, description: Required without instanceId.}
        instanceId: {type: string, minLength: 1, maxLength: 255, description: Advises on this instance only.}
        subaccount: {type: string, minLength: 1, maxLength: 255}
        platformRegion: {type: string, minLength: 1, description: For a new runtime; by default cf-eu10.}
        licenseType: {type: string, minLength: 1, description: As in the context of a new runtime.}
        name: {type: string, pattern: '^[A-Za-z0-9-]{1,58}$', description: Of a new runtime.}
        gpus: {type: integer, minimum: 1, maximum: 4096}
        minGpuMemoryGiB: {type: integer, minimum: 0, maximum: 4096}
        hours: {type: number, minimum: 0.01, maximum: 8784, description: By default 720. Not with work.}
        work:
          type: object
          description: An amount of work, as hours on one GPU of a model.
          additionalProperties: false
          required: [gpuHours, gpuModel]
          properties:
            gpuHours: {type: number, minimum: 0.01, maximum: 10000000}
            gpuModel: {type: string}
            boundBy: {enum: [compute, memory], default: compute}
        deadlineHours: {type: number, minimum: 0.01, description: Needs work.}
        workload: {enum: [batch, interactive], default: batch}
        highAvailability: {type: boolean, default: false}
        fastInterconnect: {type: boolean, default: false}
        surge: {type: boolean, default: true}
        euOnly: {type: boolean, default: false}
        countries:
          {type: array, minItems: 1, maxItems: 250, items: {type: string, pattern: '^[A-Z]{2}$'}}
        onPremiseFirst: {type: boolean, default: false}
        users:
          type: object
          description: Where the users are. A catalog region, or latitude and longitude.
          additionalProperties: false
          properties:
            region: {type: string, minLength: 1}
            latitude: {type: number, minimum: -90, maximum: 90}
            longitude: {type: number, minimum: -180, maximum: 180}
        data:
          type: object
          description: Where the data is. A catalog region, or latitude and longitude.
          additionalProperties: false
          properties:
            region: {type: string, minLength: 1}
            latitude: {type: number, minimum: -90, maximum: 90}
            longitude: {type: number, minimum: -180, maximum: 180}
        weights:
          type: object
          description: One left out is 0. By default cost is 1, and distance 0.25 if there is a place.
          additionalProperties: false
          properties:
            cost: {type: number, minimum: 0, maximum: 1000}
            time: {type: number, minimum: 0, maximum: 1000}
            energy: {type: number, minimum: 0, maximum: 1000}
            carbon: {type: number, minimum: 0, maximum: 1000}
            distance: {type: number, minimum: 0, maximum: 1000}
        limit: {type: integer, minimum: 1, maximum: 200, default: 10}
    PlacementSharing:
      type: object
      additionalProperties: false
      required: [mode]
      properties:
        mode: {enum: [none, time-slicing, mig]}
        replicas: {type: integer}
        profile: {type: string}
    PlacementOrder:
      type: object
      additionalProperties: false
      required: [serviceId, plan, planId, instanceId, region, country, onPremise, machineType,
        gpuModel, sharing, gpus, gpuMemoryGiB, nodes, pool, zones, assumed, stockRisk, tensorTflops,
        memoryBandwidthGBs, gpuLinkGBs, networkGbps, parameters]
      properties:
        serviceId: {type: string}
        plan: {type: string}
        planId: {type: string}
        instanceId: {type: [string, 'null'], description: The instance to update; null for a new one.}
        region: {type: string}
        country: {type: string}
        onPremise: {type: boolean}
        machineType: {type: string}
        gpuModel: {type: string}
        sharing: {$ref: '#/components/schemas/PlacementSharing'}
        gpus: {type: integer, description: The GPUs or slices of the need that this order covers.}
        gpuMemoryGiB: {type: integer, description: Of one GPU or slice.}
        nodes: {type: integer}
        pool: {type: string, description: The new pool's name.}
        zones: {type: array, items: {type: string}}
        assumed: {type: boolean, description: Nothing confirms that the cloud account has the type there.}
        stockRisk: {type: number, description: '1 just after a stock-out in those zones, fading to 0.'}
        tensorTflops: {type: [number, 'null'], description: Of one whole GPU.}
        memoryBandwidthGBs: {type: [number, 'null']}
        gpuLinkGBs: {type: [number, 'null']}
        networkGbps: {type: [number, 'null']}
        parameters: {type: object, description: OSB parameters to send as they are.}
    PlacementOption:
      type: object
      description: An order as in PlacementOrder, with its place in the ranking.
      additionalProperties: false
      required: [serviceId, plan, planId, instanceId, region, country, onPremise, machineType,
        gpuModel, sharing, gpus, gpuMemoryGiB, nodes, pool, zones, assumed, stockRisk, tensorTflops,
        memoryBandwidthGBs, gpuLinkGBs, networkGbps, parameters, rank, score, figures, reasons,
        beatenBy, burst]
      properties:
        serviceId: {type: string}
        plan: {type: string}
        planId: {type: string}
        instanceId: {type: [string, 'null'], description: The instance to update; null for a new one.}
        region: {type: string}
        country: {type: string}
        onPremise: {type: boolean}
        machineType: {type: string}
        gpuModel: {type: string}
        sharing: {$ref: '#/components/schemas/PlacementSharing'}
        gpus: {type: integer, description: The GPUs or slices of the need that this order covers.}
        gpuMemoryGiB: {type: integer, description: Of one GPU or slice.}
        nodes: {type: integer}
        pool: {type: string, description: The new pool's name.}
        zones: {type: array, items: {type: string}}
        assumed: {type: boolean, description: Nothing confirms that the cloud account has the type there.}
        stockRisk: {type: number, description: '1 just after a stock-out in those zones, fading to 0.'}
        tensorTflops: {type: [number, 'null'], description: Of one whole GPU.}
        memoryBandwidthGBs: {type: [number, 'null']}
        gpuLinkGBs: {type: [number, 'null']}
        networkGbps: {type: [number, 'null']}
        parameters: {type: object, description: OSB parameters to send as they are.}
        rank: {type: integer}
        score: {type: [number, 'null'], description: Relative to the first option. Less is better.}
        figures:
          type: object
          description: Of this order and the burst together. Null is unknown.
          additionalProperties: false
          required: [cost, hours, tflops, energyKWh, carbonKg, distanceKm]
          properties:
            cost: {anyOf: [{$ref: '#/components/schemas/QuoteTotal'}, {type: 'null'}]}
            hours: {type: [number, 'null']}
            tflops: {type: [number, 'null']}
            energyKWh: {type: [number, 'null']}
            carbonKg: {type: [number, 'null']}
            distanceKm: {type: [number, 'null']}
        reasons: {type: array, items: {type: string}}
        beatenBy:
          type: [object, 'null']
          description: An option that is as good on all five counts, and better on one.
          additionalProperties: false
          required: [rank, plan, region, machineType, sharing]
          properties:
            rank: {type: [integer, 'null'], description: Null if it is not among those returned.}
            plan: {type: string}
            region: {type: string}
            machineType: {type: string}
            sharing: {$ref: '#/components/schemas/PlacementSharing'}
        burst:
          description: A second order, in a cloud, for what does not fit on-premise.
          anyOf: [{$ref: '#/components/schemas/PlacementOrder'}, {type: 'null'}]
    Placement:
      type: object
      additionalProperties: false
      required: [options, relax, weights, priceList, currency, estimates]
      properties:
        options: {type: array, items: {$ref: '#/components/schemas/PlacementOption'}}
        relax:
          type: array
          description: When there are no options, the changes that would give one.
          items:
            type: object
            additionalProperties: false
            required: [fields, message, problems]
            properties:
              fields: {type: array, items: {type: string}, description: 'Of the request, or quota or allowance.'}
              message: {type: string}
              problems: {type: array, items: {$ref: '#/components/schemas/Problem'}}
        weights:
          type: object
          description: As they were used. Their sum is 1.
          additionalProperties: false
          required: [cost, time, energy, carbon, distance]
          properties:
            cost: {type: number}
            time: {type: number}
            energy: {type: number}
            carbon: {type: number}
            distance: {type: number}
        priceList: {type: string}
        currency: {type: string}
        estimates:
          type: object
          description: How each figure is made.
          additionalProperties: false
          required: [cost, time, energy, carbon, distance]
          properties:
            cost: {type: string}
            time: {type: string}
            energy: {type: string}
            carbon: {type: string}
            distance: {type: string}
    PreviewRequest:
      type: object
      additionalProperties: false
      properties:
        instanceId: {type: string, minLength: 1, description: Previews an update of this instance.}
        platformRegion: {type: string, minLength: 1, description: For a new runtime; by default cf-eu10.}
        service_id: {type: string}
        plan_id: {type: [string, 'null'], description: A plan's id or name.}
        organization_guid: {type: [string, 'null']}
        space_guid: {type: [string, 'null']}
        context: {type: [object, 'null']}
        parameters: {type: [object, 'null']}
        maintenance_info: {type: [object, 'null']}
        previous_values: {type: [object, 'null']}
    PreviewRange:
      type: object
      additionalProperties: false
      required: [min, max]
      properties:
        min: {$ref: '#/components/schemas/QuoteTotal'}
        max: {$ref: '#/components/schemas/QuoteTotal'}
    PreviewPrice:
      type: object
      additionalProperties: false
      required: [priceList, currency, hours, min, max, before, change]
      properties:
        priceList: {type: string}
        currency: {type: string}
        hours: {type: integer}
        min: {$ref: '#/components/schemas/QuoteTotal'}
        max: {$ref: '#/components/schemas/QuoteTotal'}
        before: {anyOf: [{$ref: '#/components/schemas/PreviewRange'}, {type: 'null'}]}
        change: {anyOf: [{$ref: '#/components/schemas/PreviewRange'}, {type: 'null'}]}
    PreviewReserved:
      type: object
      additionalProperties: false
      required: [before, after, settled]
      properties:
        before: {type: integer}
        after: {type: integer}
        settled: {type: integer, description: Once the nodes that the order gives up are gone.}
    PreviewLimit:
      type: object
      additionalProperties: false
      required: [kind, unit, limit, external, reserved]
      properties:
        kind: {enum: [quota, allowance]}
        account: {type: string}
        region: {type: string}
        bucket: {type: string}
        globalAccount: {type: string}
        subaccount: {type: string}
        model: {type: string}
        unit: {type: [string, 'null']}
        limit: {type: [integer, 'null']}
        external: {type: integer}
        updatedAt: {$ref: '#/components/schemas/TimeOrNull', description: Of a quota's limit.}
        externalAsOf: {$ref: '#/components/schemas/TimeOrNull', description: Null while that use is unknown.}
        reserved: {$ref: '#/components/schemas/PreviewReserved'}
    PreviewZone:
      type: object
      additionalProperties: false
      required: [zone, assumed, min, max, running, added, removed, replaced]
      properties:
        zone: {type: string}
        assumed: {type: boolean, description: Nothing confirms that the cloud account has the type there.}
        min: {type: integer}
        max: {type: integer}
        running: {type: array, items: {type: string}}
        added: {type: integer}
        removed: {type: integer}
        replaced: {type: integer}
    PreviewChange:
      type: object
      additionalProperties: false
      required: [pool, machineType, action, reasons, zones]
      properties:
        pool: {type: string}
        machineType: {type: string}
        action: {enum: [keep, add, remove, replace, resize]}
        reasons: {type: array, items: {enum: [machineType, volumeSize, osVersion, workerConfig]}}
        zones: {type: array, items: {$ref: '#/components/schemas/PreviewZone'}}
    PreviewAlternative:
      type: object
      additionalProperties: false
      required: [kinds, summary, parameters, price, replacedPools]
      properties:
        kinds:
          type: array
          items: {enum: [noSurge, smallerMaximum, secondPool, otherZones, zoneLayout, likeMachine, nearbyRegion]}
        replacedPools: {type: array, items: {type: string}, description: Those that would lose every node.}
        summary: {type: string}
        parameters: {type: object}
        price: {anyOf: [{$ref: '#/components/schemas/PreviewPrice'}, {type: 'null'}]}
    Preview:
      type: object
      additionalProperties: false
      required: [ok, problems, account, project, waitsFor, quota, unchecked, price, changes, notes, alternatives, takeover]
      properties:
        ok: {type: boolean}
        problems: {type: array, items: {$ref: '#/components/schemas/Problem'}}
        account: {type: [string, 'null']}
        project: {type: [string, 'null'], description: The Gardener project that a new runtime would go to.}
        waitsFor: {type: [string, 'null'], description: The operation in progress.}
        quota: {type: array, items: {$ref: '#/components/schemas/PreviewLimit'}}
        unchecked:
          type: array
          items: {type: string}
          description: For an order that passes, sentences on the figures that are unknown or old.
        price: {anyOf: [{$ref: '#/components/schemas/PreviewPrice'}, {type: 'null'}]}
        changes: {type: array, items: {$ref: '#/components/schemas/PreviewChange'}}
        notes: {type: array, items: {type: string}, description: What to know about the pools.}
        alternatives: {type: array, items: {$ref: '#/components/schemas/PreviewAlternative'}}
        takeover: {anyOf: [{$ref: '#/components/schemas/PreviewTakeover'}, {type: 'null'}]}
    PreviewTakeover:
      type: object
      description: What guarding adopted GPU pools, or moving them to the broker's stack, would touch now.
      additionalProperties: false
      required: [parameter, unread, failure, nodes, workloads, workloadCount]
      properties:
        parameter: {enum: [gpu.guard, gpu.stack]}
        unread: {type: [string, 'null'], description: Why the cluster cannot be read. Then all below is null.}
        failure: {type: [string, 'null'], description: Why the update would be accepted and then fail.}
        nodes:
          type: [array, 'null']
          items:
            type: object
            additionalProperties: false
            required: [name, pool]
            properties:
              name: {type: string}
              pool: {type: string}
        workloads:
          type: [array, 'null']
          description: Up to 500, each by its topmost owner. Those that block come first.
          items:
            type: object
            additionalProperties: false
            required: [namespace, kind, name, effect, blocks]
            properties:
              namespace: {type: string}
              kind: {type: string}
              name: {type: string}
              effect: {type: string, description: Words that follow its name.}
              blocks: {type: boolean, description: Whether it fails the update.}
        workloadCount: {type: [integer, 'null']}
    InstanceState:
      enum: [provisioning, succeeded, failed, updating, error, deprovisioning, deprovisionincomplete,
             deprovisioned]
    Pool:
      type: object
      additionalProperties: false
      required: [name, machineType, zones, autoScalerMin, autoScalerMax, nodes, readyNodes, state, reason, gpu,
                 warnings, scheduling, idleGpus, foreign]
      properties:
        foreign: {type: boolean, description: Someone else added it in Gardener.}
        name: {type: string}
        machineType: {type: string}
        zones: {type: array, items: {type: string}}
        autoScalerMin: {type: integer}
        autoScalerMax: {type: integer}
        nodes: {type: integer}
        readyNodes: {type: integer}
        state: {enum: [scaled to zero, starting, waiting for driver, ready, degraded, hibernated, failed, unknown]}
        reason: {type: [string, 'null'], description: Why it is in that state. Null when it is ready or scaled to zero.}
        warnings: {type: array, items: {type: string}, description: Such as an OS without a driver.}
        idleGpus:
          type: array
          description: Physical GPUs that are paid for and have been idle for 30 minutes, longest first.
          items:
            type: object
            additionalProperties: false
            required: [node, gpu, idleSince, pods]
            properties:
              node: {type: string}
              gpu: {type: string, description: Its UUID.}
              idleSince: {$ref: '#/components/schemas/Time'}
              pods: {type: array, items: {type: string}, description: 'Those that hold it, as namespace/name.'}
        scheduling:
          type: object
          description: Members of a Kubernetes pod spec that place a pod on this pool.
          additionalProperties: false
          required: [affinity, tolerations]
          properties:
            affinity: {type: object}
            tolerations: {type: array, items: {$ref: '#/components/schemas/Toleration'}}
            topologySpreadConstraints: {type: array, items: {type: object}, description: For an HA pool.}
        gpu:
          type: [object, 'null']
          additionalProperties: false
          required: [model, count, memoryGiB, resource, ready, sharing, slicesPerGpu]
          properties:
            model: {type: string}
            count: {type: integer, description: Per node.}
            memoryGiB: {type: integer, description: Per GPU.}
            resource: {type: string, description: What a pod requests.}
            ready: {type: integer, description: How much of the resource the pool's nodes offer now.}
            slicesPerGpu: {type: integer, description: 1 for whole GPUs.}
            sharing:
              type: object
              additionalProperties: false
              required: [mode]
              properties:
                mode: {enum: [none, time-slicing, mig]}
                replicas: {type: integer}
                profile: {type: string}
    Toleration:
      type: object
      additionalProperties: false
      required: [key, operator, effect]
      properties:
        key: {type: string}
        operator: {enum: [Equal, Exists]}
        value: {type: string}
        effect: {enum: [NoSchedule, PreferNoSchedule, NoExecute]}
    GrantTerms:
      type: object
      additionalProperties: false
      required: [resources]
      properties:
        resources:
          type: object
          description: How many of each GPU resource the namespace's pods may request at once.
          minProperties: 1
          maxProperties: 32
          additionalProperties: {type: integer, minimum: 1, maximum: 100000}
        users: {type: array, maxItems: 200, items: {type: string, maxLength: 253}, description: 'As the cluster names them. With no users and no groups, every member.'}
        groups: {type: array, maxItems: 200, items: {type: string, maxLength: 253}}
        expiresAt: {type: [string, 'null'], maxLength: 64, description: RFC 3339.}
        gpuHours: {type: [number, string, 'null'], description: 'The whole budget, with the hours that are used already.'}
        onLimit: {type: string, enum: [warn, freeze, evict], description: 'By default evict, but a grant that has freeze keeps it.'}
        graceSeconds: {type: integer, minimum: 0, maximum: 2592000, description: "From the limit to the eviction. By default the grant's present one, and 24 hours for a new grant."}
        queue:
          type: [object, boolean, 'null']
          description: A batch queue in Kueue. true is the same as {}.
          additionalProperties: false
          properties:
            interactive:
              type: object
              description: How many of each granted resource batch jobs leave free.
              additionalProperties: {type: integer, minimum: 0, maximum: 100000}
            borrow:
              type: object
              description: How many more of each they may take while other queues leave theirs idle.
              additionalProperties: {type: integer, minimum: 0, maximum: 100000}
            pools: {type: array, maxItems: 64, items: {type: string, maxLength: 63}, description: By default every pool that offers a granted resource.}
    GrantQueueStatus:
      type: [object, 'null']
      additionalProperties: false
      required: [name, state, reason, shares]
      properties:
        name: {type: string, description: The value for a job's label kueue.x-k8s.io/queue-name.}
        state: {enum: [pending, not installed, ready, held]}
        reason: {type: [string, 'null'], description: 'Why it is not ready, and what to do.'}
        shares:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [pool, resource, count, borrow]
            properties:
              pool: {type: string}
              resource: {type: string}
              count: {type: integer}
              borrow: {type: integer}
    Grant:
      type: object
      additionalProperties: false
      required: [namespace, resources, users, groups, expiresAt, gpuHours, onLimit, graceSeconds, state, reason, usedGpuHours,
                 revision, namespaceUid, decidedBy, decidedAt, countedFrom, warnedAt, limitedAt, queue, queueStatus]
      properties:
        namespace: {type: string}
        resources: {type: object, additionalProperties: {type: integer}}
        users: {type: array, items: {type: string}}
        groups: {type: array, items: {type: string}}
        expiresAt: {$ref: '#/components/schemas/TimeOrNull'}
        gpuHours: {type: [string, 'null'], description: A decimal.}
        onLimit: {enum: [warn, freeze, evict]}
        graceSeconds: {type: integer}
        queue: {$ref: '#/components/schemas/GrantTerms/properties/queue'}
        queueStatus: {$ref: '#/components/schemas/GrantQueueStatus'}
        state: {enum: [pending, active, unenforced, frozen, evicting, revoking]}
        reason: {type: [string, 'null'], description: 'Why it is not active, which limit is near, or that the pools offer less than it gives.'}
        usedGpuHours: {type: string, description: 'A decimal: physical GPU-hours since countedFrom.'}
        revision: {type: integer}
        namespaceUid: {type: [string, 'null']}
        decidedBy: {type: string}
        decidedAt: {$ref: '#/components/schemas/Time'}
        countedFrom: {$ref: '#/components/schemas/Time'}
        warnedAt: {$ref: '#/components/schemas/TimeOrNull'}
        limitedAt: {$ref: '#/components/schemas/TimeOrNull'}
    GrantPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Grant'}}
        next: {type: [string, 'null']}
    Instance:
      type: object
      additionalProperties: false
      required: [id, runtimeId, name, plan, provider, region, account, globalAccount, subaccount, project, shoot,
                 state, mode, adoptedAt, hibernated, drift, createdAt, observedAt, pools, excludedDaemonSets, gpu]
      properties:
        id: {type: string}
        runtimeId: {type: string, description: New each time that the id is ordered.}
        name: {type: string}
        plan: {type: string}
        provider: {type: string}
        region: {type: string}
        account: {type: string, description: The cloud account.}
        globalAccount: {type: string}
        subaccount: {type: string}
        project: {type: string, description: The Gardener project of its Shoot.}
        shoot: {type: string}
        state: {$ref: '#/components/schemas/InstanceState'}
        mode: {enum: [managed, observed], description: Nothing is written for an observed one.}
        adoptedAt: {$ref: '#/components/schemas/TimeOrNull', description: Where the bill of an adopted one begins.}
        hibernated: {type: boolean}
        drift: {type: [string, 'null'], description: What someone else has done to the Shoot.}
        createdAt: {$ref: '#/components/schemas/Time'}
        observedAt: {$ref: '#/components/schemas/TimeOrNull', description: When its nodes were last known.}
        pools: {type: array, items: {$ref: '#/components/schemas/Pool'}}
        gpu:
          type: [object, 'null']
          description: What is in force for its GPU pools; null without any. Adopted ones start as none and own.
          additionalProperties: false
          required: [guard, stack]
          properties:
            guard: {enum: [enforced, none], description: 'With none, any pod may use them and no grant is enforced.'}
            stack: {enum: [broker, own], description: Whose driver they run.}
        excludedDaemonSets:
          type: array
          description: Up to 100 DaemonSets that do not run on its GPU nodes, as last seen.
          items:
            type: object
            additionalProperties: false
            required: [namespace, name, pools, tolerations, fix]
            properties:
              namespace: {type: string}
              name: {type: string}
              pools: {type: array, items: {type: string}}
              tolerations:
                {type: array, items: {$ref: '#/components/schemas/Toleration'}, description: Those that it lacks.}
              fix: {type: string}
    InstancePage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Instance'}}
        next: {type: [string, 'null']}
    OperationKind: {enum: [provision, update, deprovision]}
    OperationState: {enum: [queued, running, reverting, succeeded, failed, cancelled]}
    Operation:
      type: object
      additionalProperties: false
      required: [id, instanceId, runtimeId, shoot, kind, state, step, since, stuck, description,
                 cause, detail, whoActs, nextMove, actor, requestId, createdAt, startedAt, deadline,
                 finishedAt]
      properties:
        id: {type: string}
        instanceId: {type: string}
        runtimeId: {type: string}
        shoot: {type: string}
        kind: {$ref: '#/components/schemas/OperationKind'}
        state: {$ref: '#/components/schemas/OperationState'}
        step: {type: string}
        since: {$ref: '#/components/schemas/Time', description: When the step began.}
        stuck: {type: boolean}
        description: {type: string}
        cause: {type: [string, 'null']}
        detail: {type: [string, 'null'], description: Gardener's or the cluster's own words.}
        whoActs: {enum: [operator, user, nobody, null]}
        nextMove: {type: [string, 'null']}
        actor: {type: string}
        requestId: {type: [string, 'null']}
        createdAt: {$ref: '#/components/schemas/Time'}
        startedAt: {$ref: '#/components/schemas/TimeOrNull'}
        deadline: {$ref: '#/components/schemas/TimeOrNull'}
        finishedAt: {$ref: '#/components/schemas/TimeOrNull'}
    OperationPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Operation'}}
        next: {type: [string, 'null']}
    ExplainedOperation:
      type: object
      additionalProperties: false
      required: [id, instanceId, runtimeId, shoot, kind, state, step, since, stuck, description,
                 cause, detail, whoActs, nextMove, actor, requestId, createdAt, startedAt, deadline,
                 finishedAt, waitsBehind, canRetry, whyNoRetry, canAbort, whyNoAbort, timeline]
      properties:
        id: {type: string}
        instanceId: {type: string}
        runtimeId: {type: string}
        shoot: {type: string}
        kind: {$ref: '#/components/schemas/OperationKind'}
        state: {$ref: '#/components/schemas/OperationState'}
        step: {type: string}
        since: {$ref: '#/components/schemas/Time', description: When the step began.}
        stuck: {type: boolean}
        description: {type: string}
        cause: {type: [string, 'null']}
        detail: {type: [string, 'null'], description: Gardener's or the cluster's own words.}
        whoActs: {enum: [operator, user, nobody]}
        nextMove: {type: string}
        actor: {type: string}
        requestId: {type: [string, 'null']}
        createdAt: {$ref: '#/components/schemas/Time'}
        startedAt: {$ref: '#/components/schemas/TimeOrNull'}
        deadline: {$ref: '#/components/schemas/TimeOrNull'}
        finishedAt: {$ref: '#/components/schemas/TimeOrNull'}
        waitsBehind: {type: [string, 'null'], description: The operation that runs first.}
        canRetry: {type: boolean}
        whyNoRetry: {type: [string, 'null']}
        canAbort: {type: boolean}
        whyNoAbort: {type: [string, 'null']}
        timeline: {type: array, items: {$ref: '#/components/schemas/Event'}, description: 'Oldest first, and the newest 1,000 at most.'}
    Event:
      type: object
      additionalProperties: false
      required: [id, time, level, actor, message, instanceId, runtimeId, operationId]
      properties:
        id: {type: string}
        time: {$ref: '#/components/schemas/Time'}
        level: {enum: [info, error]}
        actor: {type: string}
        message: {type: string}
        instanceId: {type: [string, 'null']}
        runtimeId: {type: [string, 'null']}
        operationId: {type: [string, 'null']}
    EventPage:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Event'}}
        next: {type: [string, 'null']}
    KebEvent:
      type: object
      additionalProperties: false
      required: [ID, Level, InstanceID, OperationID, Message, CreatedAt, Actor]
      properties:
        ID: {type: string}
        Level: {enum: [info, error]}
        InstanceID: {type: [string, 'null']}
        OperationID: {type: [string, 'null']}
        Message: {type: string}
        CreatedAt: {$ref: '#/components/schemas/Time'}
        Actor: {type: string}
    KebOperationError:
      type: object
      additionalProperties: false
      required: [message, reason, step]
      properties:
        message: {type: string}
        reason: {type: string}
        step: {type: string}
    KebOperation:
      type: object
      additionalProperties: false
      required: [operationID, type, state, description, createdAt, updatedAt, finishedStages]
      properties:
        operationID: {type: string}
        type: {$ref: '#/components/schemas/OperationKind'}
        state: {enum: [pending, in progress, succeeded, failed, canceled]}
        description: {type: string}
        createdAt: {$ref: '#/components/schemas/Time'}
        updatedAt: {$ref: '#/components/schemas/Time'}
        finishedStages: {type: array, items: {type: string}}
        parameters: {type: object}
        error: {$ref: '#/components/schemas/KebOperationError'}
    KebUpdates:
      type: object
      additionalProperties: false
      required: [data, count, totalCount]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/KebOperation'}, description: The newest two.}
        count: {type: integer}
        totalCount: {type: integer}
    KebRuntimeStatus:
      type: object
      additionalProperties: false
      required: [state, createdAt, modifiedAt]
      properties:
        state: {$ref: '#/components/schemas/InstanceState'}
        createdAt: {$ref: '#/components/schemas/Time'}
        modifiedAt: {$ref: '#/components/schemas/Time'}
        deletedAt: {$ref: '#/components/schemas/Time'}
        provisioning: {$ref: '#/components/schemas/KebOperation'}
        deprovisioning: {$ref: '#/components/schemas/KebOperation'}
        update: {$ref: '#/components/schemas/KebUpdates'}
    KebAction:
      type: object
      additionalProperties: false
      required: [ID, type, message, oldValue, newValue, createdAt]
      properties:
        ID: {type: string}
        type: {enum: [plan_update, subaccount_movement]}
        message: {type: string}
        oldValue: {type: string}
        newValue: {type: string}
        createdAt: {$ref: '#/components/schemas/Time'}
    KebBinding:
      type: object
      additionalProperties: false
      required: [id, createdBy, kubeconfigExists, createdAt, expiresAt, expiresInSeconds]
      properties:
        id: {type: string}
        createdBy: {type: string}
        kubeconfigExists: {type: boolean}
        createdAt: {$ref: '#/components/schemas/Time'}
        expiresAt: {$ref: '#/components/schemas/Time'}
        expiresInSeconds: {type: integer}
    KebRuntime:
      type: object
      additionalProperties: false
      required: [instanceID, runtimeID, globalAccountID, subscriptionGlobalAccountID, subAccountID,
                 region, subAccountRegion, shootName, serviceClassID, serviceClassName,
                 servicePlanID, servicePlanName, provider, userID, parameters, status]
      properties:
        instanceID: {type: string}
        runtimeID: {type: string}
        globalAccountID: {type: string}
        subscriptionGlobalAccountID: {type: string}
        subAccountID: {type: string}
        region: {type: string}
        subAccountRegion: {type: string}
        shootName: {type: string}
        serviceClassID: {type: string}
        serviceClassName: {type: string}
        servicePlanID: {type: string}
        servicePlanName: {type: string}
        provider: {type: string}
        userID: {type: string}
        licenseType: {type: string}
        commercialModel: {type: string}
        parameters: {type: object}
        status: {$ref: '#/components/schemas/KebRuntimeStatus'}
        runtimeConfig: {type: object}
        actions: {type: array, items: {$ref: '#/components/schemas/KebAction'}}
        bindings: {type: array, items: {$ref: '#/components/schemas/KebBinding'}}
    KebRuntimePage:
      type: object
      additionalProperties: false
      required: [data, count, totalCount]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/KebRuntime'}}
        count: {type: integer}
        totalCount: {type: integer}
    KebFamilyRegion:
      type: object
      additionalProperties: false
      required: [name, high_availability]
      properties:
        name: {type: string}
        high_availability: {type: boolean}
    KebFamily:
      type: object
      additionalProperties: false
      required: [name, regions]
      properties:
        name: {type: string}
        regions: {type: array, items: {$ref: '#/components/schemas/KebFamilyRegion'}}
    KebProvider:
      type: object
      additionalProperties: false
      required: [name, machine_types]
      properties:
        name: {type: string}
        machine_types: {type: array, items: {$ref: '#/components/schemas/KebFamily'}}
    KebMachinesAvailability:
      type: object
      additionalProperties: false
      required: [providers]
      properties:
        providers: {type: array, items: {$ref: '#/components/schemas/KebProvider'}}
    Decimal:
      type: string
      pattern: '^-?[0-9]+\.[0-9]{2,6}$'
    QuoteRequest:
      type: object
      additionalProperties: false
      required: [plan]
      properties:
        plan: {type: string, description: A name or an id.}
        parameters: {type: object, description: As for provisioning. name and region are optional.}
        hours: {type: integer, minimum: 1, maximum: 8784, default: 720}
        storageGiB: {type: integer, minimum: 0, maximum: 1000000}
        nfsGiB: {type: integer, minimum: 0, maximum: 1000000}
        snapshotGiB: {type: integer, minimum: 0, maximum: 1000000}
        redisTier: {type: string, default: None}
        currencyPerCu: {type: [string, number], description: Replaces the price list's value.}
        at: {type: string, description: An RFC 3339 time or a date. Chooses the price list.}
    QuoteOptions:
      type: object
      additionalProperties: false
      required: [priceList, validUntil, currency, currencyPerCu, hours, plans, redisTiers, storage, nfs, snapshots, extraVolume]
      properties:
        priceList: {type: string}
        validUntil: {$ref: '#/components/schemas/TimeOrNull'}
        currency: {type: string}
        currencyPerCu: {$ref: '#/components/schemas/Decimal'}
        hours:
          type: object
          additionalProperties: false
          required: [default, max]
          properties:
            default: {type: integer}
            max: {type: integer}
        plans: {type: array, items: {$ref: '#/components/schemas/QuotePlan'}}
        redisTiers:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, cuPerHour]
            properties:
              name: {type: string}
              cuPerHour: {$ref: '#/components/schemas/Decimal'}
        storage:
          type: object
          additionalProperties: false
          required: [cuPerGiBHour, freeGiB]
          properties:
            cuPerGiBHour: {$ref: '#/components/schemas/Decimal'}
            freeGiB: {type: integer}
        nfs:
          type: object
          additionalProperties: false
          required: [cuPerGiBHour]
          properties:
            cuPerGiBHour: {$ref: '#/components/schemas/Decimal'}
        snapshots:
          type: object
          additionalProperties: false
          required: [cuPerGiBHour]
          properties:
            cuPerGiBHour: {$ref: '#/components/schemas/Decimal'}
        extraVolume:
          type: object
          additionalProperties: false
          required: [cuPerGiBHour, blockGiB]
          properties:
            cuPerGiBHour: {$ref: '#/components/schemas/Decimal'}
            blockGiB: {type: integer}
    QuotePlan:
      type: object
      additionalProperties: false
      required: [name, id, displayName, provider, volumeGiB, mainPool, regions]
      properties:
        name: {type: string}
        id: {type: string}
        displayName: {type: string}
        provider: {type: string}
        volumeGiB: {type: integer, description: The disk that comes with each node.}
        mainPool:
          type: object
          additionalProperties: false
          required: [machineType, autoScalerMin, autoScalerMax]
          properties:
            machineType: {type: string}
            autoScalerMin: {type: integer}
            autoScalerMax: {type: integer}
        regions:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, displayName, zones, eu, onPremise]
            properties:
              name: {type: string}
              displayName: {type: string}
              zones: {type: array, items: {type: string}}
              eu: {type: boolean}
              onPremise: {type: boolean}
    QuoteTotal:
      type: object
      additionalProperties: false
      required: [cu, amount]
      properties:
        cu: {$ref: '#/components/schemas/Decimal'}
        amount: {$ref: '#/components/schemas/Decimal'}
    QuoteBound:
      type: object
      additionalProperties: false
      required: [quantity, cu]
      properties:
        nodes: {type: integer}
        quantity: {$ref: '#/components/schemas/Decimal'}
        nodeHours: {$ref: '#/components/schemas/Decimal'}
        gpuHours: {$ref: '#/components/schemas/Decimal'}
        cu: {$ref: '#/components/schemas/Decimal'}
    QuoteLine:
      type: object
      additionalProperties: false
      required: [meter, unit, cuPerHour, metered, min, max]
      properties:
        meter: {enum: [node, extraVolume, storage, nfs, snapshots, redis]}
        pool: {type: string}
        machineType: {type: string}
        redisTier: {type: string}
        unit: {enum: [node-hours, GiB-hours, hours]}
        cuPerHour: {$ref: '#/components/schemas/Decimal'}
        cuPerGpuHour: {$ref: '#/components/schemas/Decimal'}
        metered: {type: boolean, description: Whether it comes back in usage records.}
        gpu:
          type: object
          additionalProperties: false
          required: [model, count]
          properties:
            model: {type: string}
            count: {type: integer}
        min: {$ref: '#/components/schemas/QuoteBound'}
        max: {$ref: '#/components/schemas/QuoteBound'}
        surge:
          type: object
          additionalProperties: false
          required: [nodes, cuPerHour]
          properties:
            nodes: {type: integer}
            cuPerHour: {$ref: '#/components/schemas/Decimal'}
    Quote:
      type: object
      additionalProperties: false
      required: [priceList, validUntil, currency, currencyPerCu, hours, lines, min, max, surge]
      properties:
        priceList: {type: string}
        validUntil: {type: [string, 'null'], format: date-time, description: When the next price list takes over.}
        currency: {type: string}
        currencyPerCu: {$ref: '#/components/schemas/Decimal'}
        hours: {type: integer}
        lines:
          type: array
          items: {$ref: '#/components/schemas/QuoteLine'}
        min: {$ref: '#/components/schemas/QuoteTotal'}
        max: {$ref: '#/components/schemas/QuoteTotal'}
        surge:
          description: What comes on top of max for each hour in which all pools are rolled.
          type: object
          additionalProperties: false
          required: [cuPerHour]
          properties:
            cuPerHour: {$ref: '#/components/schemas/Decimal'}
    PeriodClosing:
      type: object
      additionalProperties: false
      properties:
        acknowledgeGaps: {type: boolean, default: false, description: Accepts the gaps.}
        acknowledgeUnpriced: {type: boolean, default: false, description: Accepts the unpriced usage.}
    PeriodTotal:
      type: object
      additionalProperties: false
      required: [records, nodeHours, gpuHours, cu]
      properties:
        records: {type: integer}
        nodeHours: {$ref: '#/components/schemas/Decimal'}
        gpuHours: {$ref: '#/components/schemas/Decimal'}
        cu: {$ref: '#/components/schemas/Decimal'}
    Period:
      type: object
      additionalProperties: false
      required: [period, state, start, end, total, amounts, provisional, gaps, unpriced, checksum, closedAt, closedBy]
      properties:
        period: {type: string}
        state: {enum: [open, closed]}
        start: {type: string, format: date-time}
        end: {type: string, format: date-time}
        total: {$ref: '#/components/schemas/PeriodTotal'}
        amounts: {type: object, description: Money by currency., additionalProperties: {$ref: '#/components/schemas/Decimal'}}
        provisional: {$ref: '#/components/schemas/PeriodTotal'}
        gaps: {type: array, items: {$ref: '#/components/schemas/Gap'}, description: Those that block its close.}
        unpriced:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [machineType, region, usedIn, nodeHours]
            properties:
              machineType: {type: [string, 'null']}
              region: {type: string}
              usedIn: {type: string, description: The month of use.}
              nodeHours: {$ref: '#/components/schemas/Decimal'}
        checksum: {type: [string, 'null'], description: 'SHA-256 of a line "id,quantity,gpuHours,cu,amount,currency" for each record.'}
        closedAt: {type: [string, 'null'], format: date-time}
        closedBy: {type: [string, 'null']}
    Gap:
      type: object
      description: A time in which more may have run than is billed.
      additionalProperties: false
      required: [kind, instanceId, runtimeId, node, volume, pool, machineType, start, end]
      properties:
        kind: {enum: [vanished, unobserved, unlisted, missing, mislabelled]}
        instanceId: {type: string}
        runtimeId: {type: string}
        node: {type: [string, 'null']}
        volume: {type: [string, 'null'], description: The name of a PersistentVolume.}
        pool: {type: [string, 'null']}
        machineType: {type: [string, 'null']}
        start: {type: string, format: date-time}
        end: {type: string, format: date-time}
        blocking: {type: boolean, description: Whether it must be cleared or acknowledged to close the month. Absent in months that 0.1.0 closed.}
    GapList:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Gap'}}
        next: {type: [string, 'null']}
    PeriodList:
      type: object
      additionalProperties: false
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Period'}}
        next: {type: [string, 'null']}
    UsageIntervals:
      type: object
      additionalProperties: false
      required: [items]
      properties:
        items:
          type: array
          maxItems: 10000
          items:
            type: object
            additionalProperties: false
            description: A node, with its pool and machineType, or a volume, with its volumeGiB.
            required: [instanceId, start, end]
            properties:
              instanceId: {type: string}
              runtimeId: {type: string, description: Chooses among the runtimes that have had the id.}
              pool: {type: string}
              node: {type: string}
              machineType: {type: string}
              start: {type: string, description: An RFC 3339 time.}
              end: {type: string, description: An RFC 3339 time that has passed.}
              extraVolumeGiB: {type: integer, minimum: 0, maximum: 65536, description: By default as the pool has it.}
              volume: {type: string, description: The name of a PersistentVolume.}
              volumeGiB: {type: integer, minimum: 1, maximum: 1048576}
              void: {type: boolean, default: false, description: Takes back the interval with these values.}
    UsageIntervalsResult:
      type: object
      additionalProperties: false
      required: [added, voided, unchanged, records]
      properties:
        added: {type: integer}
        voided: {type: integer}
        unchanged: {type: integer, description: Items that had been sent before.}
        records: {type: integer, description: Records that became final.}
    UsageTrace:
      type: object
      additionalProperties: false
      required: [record, history, intervals]
      properties:
        record: {$ref: '#/components/schemas/UsageRecord'}
        history:
          description: The hour's first record and its corrections.
          type: array
          items: {$ref: '#/components/schemas/UsageRecord'}
        intervals:
          description: The nodes or volumes that the history adds up to.
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, uid, reportedBy, start, end, endEstimated, gpus, volumeGiB]
            properties:
              name: {type: string}
              uid: {type: [string, 'null']}
              reportedBy: {type: [string, 'null']}
              start: {type: string, format: date-time}
              end: {type: [string, 'null'], format: date-time}
              endEstimated: {type: boolean}
              gpus: {type: integer}
              volumeGiB: {type: integer, description: A volume's size or a node's extra volume.}
    UsageRecord:
      type: object
      additionalProperties: false
      required: [id, instanceId, runtimeId, globalAccount, subaccount, provider, region, meter, pool,
                 machineType, gpuModel, start, end, quantity, unit, nodeSeconds, nodeHours, gpuHours,
                 cuPerHour, cu, priceList, unpriced, estimated, provisional, corrects, period,
                 currency, currencyPerCu, amount]
      properties:
        id: {type: string, description: The same on every read.}
        instanceId: {type: string}
        runtimeId: {type: string}
        globalAccount: {type: string}
        subaccount: {type: string}
        provider: {type: string}
        region: {type: string}
        meter: {enum: [node, extraVolume, storage]}
        pool: {type: [string, 'null']}
        machineType: {type: [string, 'null']}
        gpuModel: {type: [string, 'null']}
        start: {type: string, format: date-time}
        end: {type: string, format: date-time}
        quantity: {$ref: '#/components/schemas/Decimal'}
        unit: {enum: [node-hours, GiB-hours]}
        nodeSeconds: {type: integer}
        nodeHours: {$ref: '#/components/schemas/Decimal'}
        gpuHours: {$ref: '#/components/schemas/Decimal'}
        cuPerHour: {oneOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]}
        cu: {oneOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]}
        priceList: {type: string}
        unpriced: {type: boolean, description: The price list has no rate for it. cu is then null.}
        estimated: {type: boolean, description: A node went while the cluster was not observed.}
        provisional: {type: boolean, description: It is not final yet.}
        corrects: {type: [string, 'null']}
        period: {type: string, description: The month in which it is booked.}
        currency: {type: string}
        currencyPerCu: {$ref: '#/components/schemas/Decimal'}
        amount: {oneOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]}
    UsageGroup:
      type: object
      description: A sum of records, with the fields that groupBy asks for.
      additionalProperties: false
      required: [currency, nodeHours, gpuHours, gibHours, cu, amount, records, unpricedNodeHours, estimated, provisional]
      properties:
        globalAccount: {type: string}
        subaccount: {type: string}
        instanceId: {type: string}
        runtimeId: {type: string}
        pool: {type: [string, 'null']}
        gpuModel: {type: [string, 'null']}
        day: {type: string, format: date}
        currency: {type: string}
        nodeHours: {$ref: '#/components/schemas/Decimal'}
        gpuHours: {$ref: '#/components/schemas/Decimal'}
        gibHours: {$ref: '#/components/schemas/Decimal'}
        cu: {oneOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]}
        amount: {oneOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]}
        records: {type: integer}
        unpricedNodeHours: {$ref: '#/components/schemas/Decimal'}
        estimated: {type: boolean}
        provisional: {type: boolean}
    UsageEvent:
      type: object
      additionalProperties: false
      required: [specversion, source, type, id, subject, time, datacontenttype, data]
      properties:
        specversion: {const: '1.0'}
        source: {const: gpu-broker}
        type: {const: gpu-broker.usage}
        id: {type: string}
        subject: {type: string, description: The global account.}
        time: {$ref: '#/components/schemas/Time'}
        datacontenttype: {const: application/json}
        data: {$ref: '#/components/schemas/UsageRecord'}
    NamespaceUsagePage:
      type: object
      additionalProperties: false
      required: [items, next, total]
      properties:
        items:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [instanceId, runtimeId, namespace, gpuHours, estimated]
            properties:
              instanceId: {type: string}
              runtimeId: {type: string}
              namespace: {type: string}
              gpuHours: {$ref: '#/components/schemas/Decimal'}
              estimated: {type: boolean, description: A pod went while the cluster was not observed.}
        next: {type: [string, 'null']}
        total:
          type: object
          additionalProperties: false
          required: [gpuHours]
          properties:
            gpuHours: {$ref: '#/components/schemas/Decimal'}
    UsagePage:
      type: object
      additionalProperties: false
      required: [items, next, total, amounts, unpriced]
      properties:
        items:
          type: array
          items: {anyOf: [{$ref: '#/components/schemas/UsageRecord'}, {$ref: '#/components/schemas/UsageGroup'}]}
        next: {type: [string, 'null']}
        total:
          description: The sum of the records on all pages.
          type: object
          additionalProperties: false
          required: [nodeHours, gpuHours, cu]
          properties:
            nodeHours: {$ref: '#/components/schemas/Decimal'}
            gpuHours: {$ref: '#/components/schemas/Decimal'}
            cu: {$ref: '#/components/schemas/Decimal'}
        amounts:
          description: The total in money, by currency.
          type: object
          additionalProperties: {$ref: '#/components/schemas/Decimal'}
        unpriced:
          description: What total.cu leaves out for want of a price.
          type: object
          additionalProperties: false
          required: [nodeHours]
          properties:
            nodeHours: {$ref: '#/components/schemas/Decimal'}
