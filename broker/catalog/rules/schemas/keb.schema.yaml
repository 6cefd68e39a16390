# The parts of KEB's configuration that are read. Other keys pass, and the import reports them.
$schema: http://json-schema.org/draft-04/schema#
type: object

definitions:
  names: &names {type: [array, "null"], maxItems: 1000, items: {type: string, minLength: 1}}
  zones: &zones {type: [array, "null"], maxItems: 100, items: {type: [string, integer]}}
  map: &map {type: [object, "null"], maxProperties: 1000}

properties:
  plansConfiguration:
    <<: *map
    additionalProperties:
      <<: *map
      properties:
        regularMachines: *names
        additionalMachines: *names
        internalOnlyMachines: *names
        upgradableToPlans: *names
        volumeSizeGb: {type: integer}
        regions: {<<: *map, additionalProperties: *names}
  providersConfiguration:
    <<: *map
    additionalProperties:
      <<: *map
      properties:
        machines: *map
        machinesVersions:
          {<<: *map, maxProperties: 100, additionalProperties: {type: string, maxLength: 100}}
        regions:
          <<: *map
          additionalProperties:
            {<<: *map, properties: {displayName: {type: [string, "null"]}, zones: *zones}}
        regionsSupportingMachine:
          {<<: *map, additionalProperties: {<<: *map, additionalProperties: *zones}}
