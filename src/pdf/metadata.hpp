// A document describes itself twice: in its Info dictionary and in its XMP packet.
#pragma once

#include <array>

#include "pdf/edition.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

class Xmp;

enum class Description { title, subject, keywords };

/// In the order of `Description`; empty where neither place has one.
std::array<std::string, 3> read_descriptions(QPDF& file);
void set_description(QPDF& file, Description which, const std::string& text);

/// Empty if there is none, or if it cannot be decoded.
std::string read_packet(QPDF& file);
void write_packet(QPDF& file, const Xmp& xmp);

/// Gives the packet the descriptions that it lacks, the language, and a record of the translation.
void describe_edition(QPDF& file, const Edition& edition, Xmp& xmp);

}  // namespace pdftx::pdf
