// An XMP packet, through exempi.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include <exempi/xmp.h>

namespace pdftx::pdf {

/// Only one exists at a time in the process, and other threads wait for it. Keep it briefly, and never make two.
class Xmp {
public:
    struct Property {
        const char* schema = "";
        std::string path;
    };

    /// Starts empty if `packet` is empty, malformed or far larger than any real one.
    explicit Xmp(std::string_view packet);

    [[nodiscard]] bool was_read() const { return was_read_; }

    /// A simple value, or the first item of an array. Empty if there is none.
    [[nodiscard]] std::string text(const Property& property) const;
    [[nodiscard]] std::vector<std::string> items(const Property& property) const;

    void set(const Property& property, const std::string& text);
    void remove(const Property& property);
    void set_bag(const Property& property, const std::vector<std::string>& texts);

    /// Of a text in several languages. The versions that name their language stay, unless there is only one.
    void set_default(const Property& property, const std::string& text);

    void add_to_history(const std::string& action, const std::string& parameters);

    [[nodiscard]] std::string packet() const;

private:
    /// Exempi keeps one table of prefixes for the process. Starting it afresh keeps one file's out of the next.
    struct Toolkit {
        Toolkit();
        ~Toolkit();
        std::unique_lock<std::mutex> turn;
    };

    struct Value {
        bool exists = false;
        std::uint32_t form = 0;
        std::string text;
    };

    [[nodiscard]] Value find(const Property& property) const;

    Toolkit toolkit_;
    std::unique_ptr<_Xmp, decltype(&xmp_free)> tree_;
    bool was_read_ = false;
};

}  // namespace pdftx::pdf
