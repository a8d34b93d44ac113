#pragma once

#include <string>
#include <string_view>

#include "net/verdict.hpp"

namespace pdftx::services::openai {

/// An error body, in any of the shapes that servers give it. It is empty if a proxy answered.
struct ErrorBody {
    std::string message;
    std::string kind;  ///< Its type and its code.
    std::string parameter;

    static ErrorBody read(const std::string& body);

    /// The request does not fit the model's context.
    [[nodiscard]] bool is_about_length() const;

    /// The model, or its chat template, wants a conversation that starts with the user.
    [[nodiscard]] bool refuses_system_role() const;

    /// The server has no such model, or no longer.
    [[nodiscard]] bool refuses_model() const;
};

/// The usual verdict on a status, corrected by what the server said, and with its words.
net::Verdict judge(const ErrorBody& error_body, int status, std::string_view endpoint, net::Verdict usual);

}  // namespace pdftx::services::openai
