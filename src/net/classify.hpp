#pragma once

#include "net/http.hpp"
#include "net/verdict.hpp"

namespace pdftx::net {

/// What a fault or a status calls for, unless the service knows better from the body.
Verdict classify(const Response& response);

}  // namespace pdftx::net
