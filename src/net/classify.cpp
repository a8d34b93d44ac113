#include "net/classify.hpp"

#include "net/rate_headers.hpp"

namespace pdftx::net {
namespace {

Verdict classify_fault(const Response& response) {
    Verdict verdict{.action = Action::retry, .reason = response.fault_text, .contact = Contact::sent};
    switch (response.fault) {
        case Fault::certificate:
            verdict.action = Action::stop;
            verdict.reason += "; --ca-bundle names the certificates to trust";
            verdict.contact = Contact::none;
            break;
        case Fault::unreachable:
            verdict.unavailable = true;
            verdict.contact = Contact::none;
            break;
        case Fault::timeout:
            verdict.overloaded = true;
            break;
        case Fault::too_large:
            verdict.action = Action::fail_whole;
            verdict.reason = "over the limit of " + std::to_string(max_reply_bytes >> 20) + " MiB for a reply";
            break;
        case Fault::broken:
        case Fault::none:
            break;
    }
    return verdict;
}

Action action_for(int status) {
    switch (status) {
        case 408:
            return Action::retry;
        case 429:
            return Action::throttle;
        case 413:
            return Action::split;
        case 402:
            return Action::stop_quota;
        case 401:
        case 403:
        case 404:
        case 405:
        case 407:
        case 415:
            return Action::stop;
        default:
            break;
    }
    switch (status / 100) {
        case 2:
            return Action::accept;
        case 3:
            return Action::stop;
        case 4:
            return Action::fail;
        default:
            return Action::retry;
    }
}

}  // namespace

Verdict classify(const Response& response) {
    if (response.fault != Fault::none) {
        return classify_fault(response);
    }
    const bool is_overloaded = response.status == 503 || response.status == 529;
    Verdict verdict{.action = action_for(response.status),
                    .reason = "HTTP " + std::to_string(response.status),
                    .overloaded = is_overloaded,
                    .unavailable = is_overloaded || response.status == 502,
                    .allowance = stated_allowance(response)};
    if (verdict.action == Action::retry || verdict.action == Action::throttle) {
        verdict.wait = requested_wait(response);
    }
    return verdict;
}

}  // namespace pdftx::net
