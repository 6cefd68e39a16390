#include "api/keb/handlers.h"
#include "broker/bindings/kubeconfigs.h"

enum status keb_kubeconfig_get(struct request *request, struct response *response,
                               struct error *err)
{
    const char *kubeconfig = NULL;
    enum status status =
        kubeconfigs_for_login(request->application, request->arena,
                              request_path_parameter(request, "id"), &kubeconfig, err);
    if (status == ST_NOT_FOUND) {
        /* KEB's shape. */
        respond_json(response, 404, json_build(request->arena, "{ss}", "Error", err->description));
        error_clear(err);
        return ST_OK;
    }
    TRY(status);
    response_header(response, "Content-Disposition", "attachment; filename=kubeconfig.yaml");
    return respond_text(response, 200, "application/x-yaml", kubeconfig);
}
