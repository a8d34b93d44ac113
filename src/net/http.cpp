#include "net/http.hpp"

#include <array>
#include <cstdio>
#include <mutex>
#include <system_error>

#include <curl/curl.h>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/shortage.hpp"

namespace pdftx::net {
namespace {

constexpr long connect_timeout_ms = 10'000;
constexpr long most_redirects = 5;

using Handle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using Form = std::unique_ptr<curl_mime, decltype(&curl_mime_free)>;
using HeaderList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

/// Where the body of a reply goes.
struct Sink {
    CURL* handle;
    std::string& body;
    std::unique_ptr<FILE, int (*)(FILE*)> file{nullptr, std::fclose};
    std::size_t saved = 0;
    int file_error = 0;

    bool take(std::string_view bytes) {
        long status = 0;
        curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
        if (!file || status / 100 != 2) {
            return body.append(bytes).size() <= max_reply_bytes;
        }
        if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0) {
            file_error = errno;
        }
        return file_error == 0 && (saved += bytes.size()) <= max_download_bytes;
    }
};

std::size_t collect_body(char* bytes, std::size_t /*always_one*/, std::size_t count, void* sink) {
    return static_cast<Sink*>(sink)->take({bytes, count}) ? count : 0;
}

Form form_of(CURL* handle, const Request& request) {
    Form form(curl_mime_init(handle), curl_mime_free);
    for (const auto& [name, value] : request.form) {
        curl_mimepart* part = curl_mime_addpart(form.get());
        curl_mime_name(part, name.c_str());
        curl_mime_data(part, value.data(), value.size());
    }
    curl_mimepart* part = curl_mime_addpart(form.get());
    curl_mime_name(part, "file");
    if (curl_mime_filedata(part, request.upload.c_str()) != CURLE_OK) {
        throw std::system_error(errno, std::generic_category(), request.upload);
    }
    curl_mime_filename(part, "document.pdf");  // The user's file names are nobody's business.
    curl_mime_type(part, "application/pdf");
    return form;
}

bool is_fully_uploaded(CURL* handle) {
    curl_off_t sent = 0;
    curl_off_t size = 0;
    curl_easy_getinfo(handle, CURLINFO_SIZE_UPLOAD_T, &sent);
    curl_easy_getinfo(handle, CURLINFO_CONTENT_LENGTH_UPLOAD_T, &size);
    return size > 0 && sent >= size;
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
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, request.follow_redirects ? 1L : 0L);
    curl_easy_setopt(handle, CURLOPT_MAXREDIRS, most_redirects);
    if (!request.ca_bundle.empty()) {
        curl_easy_setopt(handle, CURLOPT_CAINFO, request.ca_bundle.c_str());
        curl_easy_setopt(handle, CURLOPT_PROXY_CAINFO, request.ca_bundle.c_str());
    }
    if (!request.socket.empty()) {
        curl_easy_setopt(handle, CURLOPT_UNIX_SOCKET_PATH, request.socket.c_str());
        curl_easy_setopt(handle, CURLOPT_PROXY, "");
    }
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
    long tunnel_status = 0;
    curl_easy_getinfo(handle, CURLINFO_HTTP_CONNECTCODE, &tunnel_status);
    if (bytes_sent == 0 || tunnel_status >= 300) {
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
        response.headers[ascii_lower(header->name)] = header->value;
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
    const Form form = request.upload.empty() ? Form(nullptr, curl_mime_free) : form_of(handle.get(), request);
    if (form) {
        curl_easy_setopt(handle.get(), CURLOPT_MIMEPOST, form.get());
        // On a connection that has died, libcurl would send the document again by itself.
        curl_easy_setopt(handle.get(), CURLOPT_FRESH_CONNECT, 1L);
    }
    Sink sink{handle.get(), response.body};
    if (!request.save_to.empty()) {
        sink.file.reset(std::fopen(request.save_to.c_str(), "wbe"));
        if (!sink.file) {
            throw std::system_error(errno, std::generic_category(), "cannot save a download");
        }
    }
    curl_easy_setopt(handle.get(), CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(handle.get(), CURLOPT_ERRORBUFFER, error.data());
    curl_easy_setopt(handle.get(), CURLOPT_WRITEFUNCTION, collect_body);
    curl_easy_setopt(handle.get(), CURLOPT_WRITEDATA, &sink);
    curl_easy_setopt(handle.get(), CURLOPT_XFERINFOFUNCTION, abort_if_stopped);
    curl_easy_setopt(handle.get(), CURLOPT_XFERINFODATA, &stop);
    curl_easy_setopt(handle.get(), CURLOPT_NOPROGRESS, 0L);

    const CURLcode code = curl_easy_perform(handle.get());
    if (code == CURLE_ABORTED_BY_CALLBACK) {
        throw Stopped();
    }
    if (sink.file_error != 0) {
        throw std::system_error(sink.file_error, std::generic_category(), "cannot save a download");
    }
    if (code == CURLE_OK) {
        read_status_and_headers(handle.get(), response);
    } else {
        response = {.fault = fault_of(handle.get(), code),
                    .fault_text = error.front() != '\0' ? error.data() : curl_easy_strerror(code)};
    }
    if (response.fault == Fault::unreachable) {
        require_spare_descriptors("connect to the service");
    }
    response.fully_uploaded = form && is_fully_uploaded(handle.get());
    pool_->put_back(std::move(handle));
    return response;
}

}  // namespace pdftx::net
