/* libcurl gives each connection its own authorities and list of ciphers, which only the handshake
 * needs: 33 of a watch's 74 kB, and a replica has thousands. On GnuTLS, libcurl 7.88 has no option
 * that shares or frees them, so this does it in the session itself. For common only. */
#pragma once

#include <curl/curl.h>

/* Has the call's connection trimmed once the server is verified. It must not be used again for
 * another call. Does nothing unless libcurl is built on GnuTLS. */
void tls_trim_after_handshake(CURL *curl);
