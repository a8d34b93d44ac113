// The input is the body of a model's reply, and also the content inside one.
#include "services/openai/content.hpp"
#include "services/openai/errors.hpp"
#include "services/openai/refusal.hpp"
#include "target.hpp"

using namespace pdftx;
using namespace pdftx::services::openai;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string body(test::as_text(data, size));
    const auto completion = Completion::read(body);
    for (const std::size_t count : {1, 2}) {
        if (const auto answers = read_answers(completion ? completion->content : body, count)) {
            test::require(answers->size() == count, "there is one answer a paragraph");
            test::require(!is_refusal(answers->front(), answers->front()), "an echo is no refusal");
        }
    }
    test::require(read_context_size(body, "model") != 0U, "a context holds something");
    judge(ErrorBody::read(body), 400, "http://localhost/v1", {.action = net::Action::fail});
    return 0;
}
