/* libcurl gives each connection its own authorities and list of ciphers, about 30 kB that only the
 * handshake needs. A replica has thousands of watches, so they let go of those. For common only. */
#pragma once

#include <curl/curl.h>

/* Has the call's connection trimmed once the server is verified. It must not be used again for
 * another call. Does nothing unless libcurl is built on GnuTLS. */
void tls_trim_after_handshake(CURL *curl);
