/* The PROXY header, which must read the same however it is cut up on its way. */
#include "common/net/proxy.h"
#include "tests/fuzz/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct proxy_header header;
    enum proxy_status status = proxy_read_header(data, size, &header);
    if (status == PROXY_NEEDS_MORE)
        require(size < PROXY_HEADER_MAX_BYTES, "it waits for more than a header can hold");
    if (status == PROXY_COMPLETE) {
        size_t length = header.length;
        require(length <= size && length <= PROXY_HEADER_MAX_BYTES, "a length of %zu", length);
        require(proxy_read_header(data, length, &header) == PROXY_COMPLETE &&
                    proxy_read_header(data, length - 1, &header) == PROXY_NEEDS_MORE &&
                    proxy_read_header(data, length / 2, &header) == PROXY_NEEDS_MORE,
                "a header that arrives in pieces reads differently");
    }
    return 0;
}
