#include "harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {
namespace {

struct LockedFiles : EndToEnd {
    /// `cipher` is the key length and the options, as qpdf takes them.
    void lock(const std::string& name, const std::string& user, const Arguments& cipher = {"256"}) const {
        const fs::path plain = sandbox.write("plain.pdf", numbered_pdf(0));
        sandbox.write(name, "");
        const Arguments start{"qpdf", "--allow-weak-crypto", "--encrypt", user, "the owner"};
        ASSERT_EQ(run_process({start + cipher + Arguments{"--", plain, sandbox / name}}).exit_code, 0);
    }

    Finished translate_with(const std::string& passwords, const Arguments& more = {}) const {
        sandbox.write("passwords.txt", passwords);
        return translate(Arguments{"--password-file", "passwords.txt"} + more);
    }

    void expect_locked_translation(const std::string& name, const std::string& user) const {
        const fs::path open = sandbox / "open.pdf";
        EXPECT_EQ(run_process({{"qpdf", "--requires-password", sandbox / name}}).exit_code, 0) << name;
        for (const std::string& password : {user, std::string("the owner")}) {
            ASSERT_EQ(run_process({{"qpdf", "--password=" + password, "--decrypt", sandbox / name, open}}).exit_code,
                      0);
            EXPECT_THAT(text_of(open), HasSubstr(fake_translation("children", "zh"))) << name;
        }
    }
};

TEST_F(LockedFiles, EitherPasswordOpensEveryCipherAndBothStillLockTheResult) {
    lock("in/0.pdf", "sésame", {"40"});
    lock("in/1.pdf", "sésame", {"128", "--use-aes=n"});
    lock("in/2.pdf", "sésame", {"128", "--use-aes=y"});
    lock("in/3.pdf", "sésame");
    for (const std::string password : {"sésame", "se\u0301same", "the owner"}) {
        const Finished run = translate_with("wrong\n" + password, {"--cache-dir", password, "--output-dir", "out"});
        ASSERT_EQ(run.summary()["translated"], 4) << run;
        for (const std::string name : {"0", "1", "2", "3"}) {
            expect_locked_translation("out/" + name + ".zh.pdf", "sésame");
        }
        fs::remove_all(sandbox / "out");
    }
}

TEST_F(LockedFiles, AFileThatDoesNotStateItsKeyLengthStillOpensAfterwards) {
    lock("in/a.pdf", "secret", {"128", "--use-aes=y"});
    std::string bytes = sandbox.read("in/a.pdf");
    const std::string length = "/Length 128";
    sandbox.write("in/a.pdf", bytes.replace(bytes.rfind(length), length.size(), length.size(), ' '));
    ASSERT_EQ(translate_with("secret").exit_code, 0);
    expect_locked_translation("translated/a.zh.pdf", "secret");
}

TEST_F(LockedFiles, ALineIsTriedAsTypedAndTrimmed) {
    lock("in/a.pdf", " two words ");
    lock("in/b.pdf", "密码");
    const Finished run = translate_with("\xEF\xBB\xBF two words \r\n\r\n\t密码\u00A0\r\n");
    EXPECT_EQ(run.summary()["translated"], 2) << run;
}

TEST_F(LockedFiles, AFailureNamesTheFlagAndRetryRemembersOnlyThePath) {
    lock("in/a.pdf", "hunter2");
    EXPECT_THAT(translate().file("a.pdf")["reason"], HasSubstr("--password-file"));
    const Finished wrong = translate_with("hunter1", {"--verbose", "--log-file", "log"});
    EXPECT_THAT(wrong.file("a.pdf")["reason"], HasSubstr("none of those in --password-file"));
    const auto files_with_a_password = [&] {
        return run_process({{"grep", "-rl", "--exclude=passwords.txt", "hunter", sandbox / "."}}).output;
    };
    EXPECT_EQ(files_with_a_password(), "");

    sandbox.write("passwords.txt", "hunter2");
    const Finished again = sandbox.run({"retry", "--verbose", "--log-file", "log"});
    EXPECT_EQ(again.exit_code, 0) << again;
    EXPECT_THAT(wrong.output + wrong.errors + again.output + again.errors, Not(HasSubstr("hunter")));
    EXPECT_EQ(files_with_a_password(), "");
    EXPECT_EQ(translate({"--password-file", "missing.txt"}).exit_code, 2);
}

TEST_F(LockedFiles, AResultFromTheCacheIsLockedToo) {
    lock("in/a.pdf", "secret");
    translate_with("secret");
    EXPECT_EQ(translate({"--output-dir", "other"}).summary()["cached"], 1);
    expect_locked_translation("other/a.zh.pdf", "secret");
    EXPECT_EQ(translate({"--pages", "1"}).exit_code, 3);
}

TEST_F(LockedFiles, StayLockedInEveryLayout) {
    lock("in/a.pdf", "secret");
    translate_with("secret", {"--layout", "side-by-side,alternate"});
    expect_locked_translation("translated/a.zh.side-by-side.pdf", "secret");
    expect_locked_translation("translated/a.zh.alternate.pdf", "secret");
}

TEST_F(LockedFiles, CanBeInspected) {
    lock("in/a.pdf", "secret");
    sandbox.write("passwords.txt", "secret");
    const Finished run =
        sandbox.run({"inspect", "in/a.pdf", "--password-file", "passwords.txt", "--json", "--boxes", "boxes.pdf"});
    EXPECT_THAT(run.output, HasSubstr(sentence(0))) << run;
    EXPECT_EQ(run_process({{"qpdf", "--requires-password", sandbox / "boxes.pdf"}}).exit_code, 0);
}

TEST_F(LockedFiles, TheirTextStaysOutOfRedisUnlessAllowed) {
    const RedisServer redis;
    lock("in/a.pdf", "secret");
    const Arguments shared{"--redis", redis.url()};
    EXPECT_EQ(translate_with("secret", shared).summary()["translated"], 1);
    sandbox.run({"cache", "clear", "--files"});
    EXPECT_EQ(translate_with("secret", shared).summary()["cache_hits"], 2);
    EXPECT_EQ(redis.cli({"keys", "*"}), "");

    sandbox.run({"cache", "clear", "--files"});
    translate_with("secret", shared + Arguments{"--redis-locked"});
    EXPECT_EQ(redis.cli({"dbsize"}), "2");
}

TEST_F(LockedFiles, AreNotUploadedToAWholeDocumentService) {
    lock("in/a.pdf", "secret");
    sandbox.environment.emplace_back("PDFTX_API_KEY=key");
    const HttpServer api([](const HttpRequest&) { return HttpResponse{.status = 500}; });
    const Finished run = translate_with("secret", {"--service", "pdftranslator", "--endpoint", api.url()});
    EXPECT_THAT(run.file("a.pdf")["reason"], HasSubstr("decrypted copy")) << run;
    EXPECT_THAT(api.requests(), IsEmpty());
}

}  // namespace
}  // namespace pdftx::test
