// What most end-to-end tests start from: a sandbox with a folder `in`, and a service to translate it with.
#pragma once

#include <gmock/gmock.h>

#include "fake_libretranslate.hpp"
#include "sandbox.hpp"
#include "support/pdf_checks.hpp"
#include "support/pdf_maker.hpp"

namespace pdftx::test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct EndToEnd : testing::Test {
    /// in/0.pdf, in/1.pdf and so on, which share no paragraph.
    void add_files(int count) const {
        for (int number = 0; number < count; ++number) {
            sandbox.write("in/" + std::to_string(number) + ".pdf", numbered_pdf(number));
        }
    }

    /// Translates `in` into Chinese, with JSON. Of a flag given twice, the later wins.
    [[nodiscard]] Arguments command(const Arguments& more = {}) const {
        return Arguments{"translate", "in", "--json"} + service.flags() + more;
    }

    Finished translate(const Arguments& more = {}) const { return sandbox.run(command(more)); }

    Sandbox sandbox;
    FakeLibreTranslate service;
};

}  // namespace pdftx::test
