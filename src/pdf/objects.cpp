#include "pdf/objects.hpp"

#include <new>

#include <libdeflate.h>
#include <qpdf/Pipeline.hh>

#include "base/error.hpp"
#include "pdf/limits.hpp"

namespace pdftx::pdf {
namespace {

class LimitedBuffer : public Pipeline {
public:
    LimitedBuffer() : Pipeline("limited buffer", nullptr) {}

    void write(const unsigned char* bytes, std::size_t count) override {
        offered += count;
        limits::stream_size.check(offered);
        data.append(reinterpret_cast<const char*>(bytes), count);
    }
    void finish() override {}

    std::string data;
    std::size_t offered = 0;
};

}  // namespace

Object entry(Object object, const std::string& key) {
    if (object.isDictionary()) {
        return object.getKey(key);
    }
    return object.isStream() ? object.getDict().getKey(key) : Object::newNull();
}

std::vector<Object> items(Object array) {
    return array.isArray() ? array.getArrayAsVector() : std::vector<Object>{};
}

std::string name_of(Object name) {
    return name.isName() ? name.getName() : std::string{};
}

double number_of(Object number, double otherwise) {
    return number.isNumber() ? number.getNumericValue() : otherwise;
}

Rect rect_of(Object array) {
    Rect box;
    if (const auto numbers = items(array); numbers.size() == 4) {
        box.add(Point{number_of(numbers[0]), number_of(numbers[1])});
        box.add(Point{number_of(numbers[2]), number_of(numbers[3])});
    }
    return box;
}

Matrix matrix_of(Object array) {
    if (!array.isMatrix()) {
        return {};
    }
    const auto m = array.getArrayAsMatrix();
    return {m.a, m.b, m.c, m.d, m.e, m.f};
}

Object to_object(const Rect& box) {
    return Object::newArray(Object::Rectangle(box.x0, box.y0, box.x1, box.y1));
}

Object copy_of(Object dictionary) {
    return dictionary.isDictionary() ? Object::newDictionary(dictionary.getDictAsMap()) : Object::newDictionary();
}

std::string data_of(Object stream) {
    if (!stream.isStream()) {
        return {};
    }
    LimitedBuffer buffer;
    bool decoded = false;
    stream.pipeStreamData(&buffer, &decoded, 0, qpdf_dl_specialized, true);
    limits::stream_size.check(buffer.offered);  // qpdf turns what a pipeline throws into a warning.
    if (!decoded) {
        throw FileError("damaged: a page's content is stored in a form that cannot be decoded");
    }
    return std::move(buffer.data);
}

void replace_data(Object stream, std::string_view data, Packing packing) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(packing == Packing::fast ? 1 : 6), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), data.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), packed.data(), packed.size()));
    stream.replaceStreamData(packed, Object::newName("/FlateDecode"), Object::newNull());
}

Object new_stream(QPDF& file, std::string_view data, Packing packing) {
    Object stream = Object::newStream(&file);
    replace_data(stream, data, packing);
    return stream;
}

}  // namespace pdftx::pdf
