#include "common/net/tls_trim.h"

#include <gnutls/x509.h>
#include <pthread.h>

static gnutls_priority_t shared_priorities;

static void make_priorities(void)
{
    if (gnutls_priority_init(&shared_priorities, "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2",
                             NULL) != GNUTLS_E_SUCCESS)
        shared_priorities = NULL;
}

/* A step that fails only leaves memory in use. */
static void trim(gnutls_session_t session)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_priorities);
    if (shared_priorities)
        (void)gnutls_priority_set(session, shared_priorities);

    void *credentials = NULL;
    gnutls_x509_trust_list_t nobody = NULL;
    if (gnutls_credentials_get(session, GNUTLS_CRD_CERTIFICATE, &credentials) == GNUTLS_E_SUCCESS &&
        gnutls_x509_trust_list_init(&nobody, 1) == GNUTLS_E_SUCCESS)
        gnutls_certificate_set_trust_list(credentials, nobody, 0);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libcurl's signature */
static int before_request(void *curl, char *server, char *local, int server_port, int local_port)
{
    (void)server;
    (void)local;
    (void)server_port;
    (void)local_port;
    const struct curl_tlssessioninfo *tls = NULL;
    if (curl_easy_getinfo(curl, CURLINFO_TLS_SSL_PTR, &tls) == CURLE_OK &&
        tls->backend == CURLSSLBACKEND_GNUTLS && tls->internals)
        trim(tls->internals);
    return CURL_PREREQFUNC_OK;
}

void tls_trim_after_handshake(CURL *curl)
{
    /* Later versions than 7.88 share cached authorities, which would be emptied for all. */
    curl_easy_setopt(curl, CURLOPT_CA_CACHE_TIMEOUT, 0L);
    curl_easy_setopt(curl, CURLOPT_PREREQFUNCTION, before_request);
    curl_easy_setopt(curl, CURLOPT_PREREQDATA, curl);
}
