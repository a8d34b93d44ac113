#include "pdftx/net/http.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include <curl/curl.h>

#include "pdftx/base/error.hpp"

namespace pdftx::net {
namespace {

constexpr long connect_timeout_ms = 10'000;

using Handle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using HeaderList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

std::size_t collect_body(char* bytes, std::size_t /*always_one*/, std::size_t count, void* destination) {
    std::string& body = *static_cast<std::string*>(destination);
    if (body.size() + count > max_reply_bytes) {
        return 0;
    }
    body.append(bytes, count);
    return count;
}

/// libcurl calls this at least once a second.
int abort_if_stopped(void* stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

HeaderList header_list(const Request& request) {
    // Waiting for "100 Continue" would cost a round trip.
    HeaderList list(curl_slist_append(nullptr, "Expect:"), curl_slist_free_all);
    for (const std::string& header : request.headers) {
        if (!list || curl_slist_append(list.get(), header.c_str()) == nullptr) {
            throw std::bad_alloc();
        }
    }
    return list;
}

void configure(CURL* handle, const Request& request) {
    curl_easy_setopt(handle, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_USERAGENT, PDFTX_USER_AGENT);
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT_MS, connect_timeout_ms);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
    if (!request.body.empty()) {
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, request.body.data());
    }
}

Fault fault_of(CURL* handle, CURLcode code) {
    if (code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE) {
        return Fault::certificate;
    }
    if (code == CURLE_WRITE_ERROR) {
        return Fault::too_large;
    }
    long bytes_sent = 0;
    curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &bytes_sent);
    if (bytes_sent == 0) {
        return Fault::unreachable;
    }
    return code == CURLE_OPERATION_TIMEDOUT ? Fault::timeout : Fault::broken;
}

void read_status_and_headers(CURL* handle, Response& response) {
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    response.status = static_cast<int>(status);
    curl_header* header = nullptr;
    while ((header = curl_easy_nextheader(handle, CURLH_HEADER, -1, header)) != nullptr) {
        std::string name = header->name;
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
        response.headers[name] = header->value;
    }
}

}  // namespace

/// Each handle has its own connection: libcurl cannot share them between threads.
struct HttpClient::Pool {
    std::mutex mutex;
    std::vector<Handle> idle;

    Handle take() {
        const std::scoped_lock lock(mutex);
        if (idle.empty()) {
            Handle fresh(curl_easy_init(), curl_easy_cleanup);
            return fresh ? std::move(fresh) : throw RunError("libcurl cannot start");
        }
        Handle handle = std::move(idle.back());
        idle.pop_back();
        return handle;
    }

    void put_back(Handle handle) {
        curl_easy_reset(handle.get());
        const std::scoped_lock lock(mutex);
        idle.push_back(std::move(handle));
    }
};

HttpClient::HttpClient() : pool_(std::make_unique<Pool>()) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

HttpClient::~HttpClient() {
    pool_.reset();
    curl_global_cleanup();
}

Response HttpClient::send(const Request& request, const std::stop_token& stop) {
    Response response;
    const HeaderList headers = header_list(request);
    std::array<char, CURL_ERROR_SIZE> error{};
    Handle handle = pool_->take();
    configure(handle.get(), request);
    curl_easy_setopt(handle.get(), CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(handle.get(), CURLOPT_ERRORBUFFER, error.data());
    curl_easy_setopt(handle.get(), CURLOPT_WRITEFUNCTION, collect_body);
    curl_easy_setopt(handle.get(), CURLOPT_WRITEDATA, &response.body);
    curl_easy_setopt(handle.get(), CURLOPT_XFERINFOFUNCTION, abort_if_stopped);
    curl_easy_setopt(handle.get(), CURLOPT_XFERINFODATA, &stop);
    curl_easy_setopt(handle.get(), CURLOPT_NOPROGRESS, 0L);

    const CURLcode code = curl_easy_perform(handle.get());
    if (code == CURLE_ABORTED_BY_CALLBACK) {
        throw Stopped();
    }
    if (code == CURLE_OK) {
        read_status_and_headers(handle.get(), response);
    } else {
        response = {.fault = fault_of(handle.get(), code),
                    .fault_text = error.front() != '\0' ? error.data() : curl_easy_strerror(code)};
    }
    pool_->put_back(std::move(handle));
    return response;
}

}  // namespace pdftx::net
