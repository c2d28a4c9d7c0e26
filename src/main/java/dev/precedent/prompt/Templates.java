package dev.precedent.prompt;

import java.util.function.Function;

/// All the wording, one template for each file of `resources/prompts`.
public record Templates(
        Template shared,
        Template need,
        Template research,
        Template expert,
        Template plan,
        Template edit,
        Template loop,
        Template verify,
        Template pattern,
        Template guard) {
    public static Templates from(Function<String, String> textByName) {
        Function<String, Template> template = textByName.andThen(Template::parse);
        return new Templates(
                template.apply("shared"),
                template.apply("need"),
                template.apply("research"),
                template.apply("expert"),
                template.apply("plan"),
                template.apply("edit"),
                template.apply("loop"),
                template.apply("verify"),
                template.apply("pattern"),
                template.apply("guard"));
    }
}
