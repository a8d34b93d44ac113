// Forgiving access to qpdf's objects: what is missing or of the wrong type reads as empty.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFObjectHandle.hh>

#include "base/geometry.hpp"

namespace pdftx::pdf {

using Object = QPDFObjectHandle;

/// Where a text for the reader is stored.
struct TextEntry {
    Object owner;
    std::string key;
    int page = -1;  ///< -1 for the document as a whole.
};

/// An entry of a dictionary, or of a stream's dictionary.
Object entry(Object object, const std::string& key);
std::vector<Object> items(Object array);
std::string name_of(Object name);
double number_of(Object number, double otherwise = 0);
Rect rect_of(Object array);
Matrix matrix_of(Object array);

Object to_object(const Rect& box);

/// A dictionary of our own with the same entries, safe to change where the original is shared.
Object copy_of(Object dictionary);

/// A stream's decoded bytes. Throws FileError past the limit on their size, or if they cannot be decoded.
std::string data_of(Object stream);

/// The fast way takes a fraction of the time, for a few more bytes of text and far more of drawings.
enum class Packing { fast, tight };

/// A stream that is compressed at once, so that finished pages take little memory.
Object new_stream(QPDF& file, std::string_view data, Packing packing = Packing::fast);
void replace_data(Object stream, std::string_view data, Packing packing = Packing::fast);

}  // namespace pdftx::pdf
