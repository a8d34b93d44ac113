#include "pdftx/job.hpp"

#include <gmock/gmock.h>

#include "e2e/harness/fake_libretranslate.hpp"
#include "support/pdf_maker.hpp"

namespace pdftx::test {
namespace {

using testing::HasSubstr;

struct Jobs : testing::Test {
    Jobs() {
        for (int number = 0; number < 3; ++number) {
            folder.write("in/" + std::to_string(number) + ".pdf", numbered_pdf(number));
        }
    }

    Summary run(const std::stop_token& stop = {}) {
        files.clear();
        return Job(options).run({.on_file = [&](const FileResult& file) { files[file.source.filename()] = file; }},
                                stop);
    }

    TempFolder folder;
    FakeLibreTranslate service;
    JobOptions options{.inputs = {folder / "in"},
                       .settings = {{"service", "libretranslate"},
                                    {"endpoint", service.flags().back()},
                                    {"output-dir", folder / "out"},
                                    {"cache-dir", folder / "cache"},
                                    {"failed-list", folder / "failed.txt"}}};
    std::map<std::string, FileResult> files;
};

TEST_F(Jobs, ReportEachFileAndPayOnce) {
    folder.write("in/bad.pdf", "no PDF");
    const Summary first = run();
    EXPECT_EQ(first.ending, Ending::complete);
    EXPECT_EQ(first.translated, 3U);
    EXPECT_EQ(first.counts.requests, service.requests());
    EXPECT_EQ(files.at("bad.pdf").status, Status::failed);
    EXPECT_EQ(files.at("0.pdf").output, folder / "out/0.zh.pdf");
    EXPECT_TRUE(std::filesystem::exists(folder / "out/0.zh.pdf"));

    EXPECT_EQ(run().cached, 3U);
    EXPECT_EQ(first.counts.requests, service.requests());
}

TEST_F(Jobs, CanBeCancelledAndRetried) {
    std::stop_source stop;
    service.set_fault([&](const HttpRequest&, int) {
        stop.request_stop();
        return HttpResponse{.status = 503};
    });
    const Summary cancelled = run(stop.get_token());
    EXPECT_EQ(cancelled.ending, Ending::cancelled);
    EXPECT_EQ(cancelled.unfinished, 3U);

    service.set_fault({});
    options = {.lists_to_retry = {folder / "failed.txt"}};
    EXPECT_EQ(run().translated, 3U);
    EXPECT_FALSE(std::filesystem::exists(folder / "failed.txt"));
}

TEST_F(Jobs, SayWhyTheyEndedEarly) {
    options.settings["max-chars"] = "1";
    const Summary summary = run();
    EXPECT_EQ(summary.ending, Ending::quota);
    EXPECT_THAT(summary.reason, HasSubstr("max-chars"));
}

TEST_F(Jobs, RefuseBadSettingsBeforeAnyWork) {
    options.settings["jobs"] = "many";
    EXPECT_THROW(run(), UsageError);
    options.settings = {{"wallpaper", "3"}};
    EXPECT_THROW(run(), UsageError);
    EXPECT_EQ(service.requests_of_any_kind(), 0U);
}

TEST_F(Jobs, PassOnMessagesAndAListenersException) {
    EXPECT_THROW((void)Job(options).run({.on_file = [](const FileResult&) { throw std::logic_error("mine"); }}),
                 std::logic_error);

    std::string said;
    options.inputs = {folder.write("empty/notes.txt", "").parent_path()};
    (void)Job(options).run({.on_message = [&](const Message& message) { said += message.text; }});
    EXPECT_THAT(said, HasSubstr("found no PDFs"));
}

}  // namespace
}  // namespace pdftx::test
