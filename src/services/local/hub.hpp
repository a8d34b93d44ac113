// Models on Hugging Face, or on the mirror that HF_ENDPOINT names.
#pragma once

#include <stop_token>

#include "services/registry.hpp"

namespace pdftx::services::local {

struct HubModel {
    std::string repository;
    std::string quantisation;  ///< In lower case.

    /// Nothing unless it is OWNER/NAME or OWNER/NAME:QUANT.
    static std::optional<HubModel> parse(const std::string& text);

    [[nodiscard]] std::string name() const;

    /// Its file in the settings' folder of models, downloaded unless it is there. Throws RunError and Stopped.
    [[nodiscard]] std::filesystem::path fetch(const Settings& settings, const std::stop_token& stop) const;
};

}  // namespace pdftx::services::local
