// A service is asked for its languages before anything is sent, but only until a run with the same languages has gone
// well. So a night with nothing new makes no request. Each such pair is an empty file in the cache folder.
#pragma once

#include "config/settings.hpp"

namespace pdftx::job {

/// Throws UsageError if the service says that it lacks a language.
void confirm_languages(const config::Settings& settings, services::Provider& service);

/// A failure costs only a request in the next run, and is not reported.
void remember_languages(const config::Settings& settings, const services::Identity& service);

}  // namespace pdftx::job
