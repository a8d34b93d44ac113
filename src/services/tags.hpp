// Markup for services that parse XML or HTML. A style is `<b id="1">red</b>`; a placeholder is `<x id="1"/>` in XML and
// `<span translate="no">1</span>` in HTML. Text is escaped once, so nothing in it can pass for markup.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/segment.hpp"

namespace pdftx::services {

std::string write_xml(const text::Segment& source);
std::string write_html(const text::Segment& source);

/// Reads either, and decodes entities once. Nothing if a tag or an entity is unknown, or tags do not pair up.
std::optional<text::Segment> read_tags(std::string_view reply);

}  // namespace pdftx::services
