package dev.precedent.model.project;

import java.util.regex.Pattern;

/// Recognises the files that usually hold credentials, which stay out of prompts and the database.
public final class Secrets {
    private static final Pattern SECRET_PATH = Pattern.compile("""
            (?ix) (^|/) (
                \\.env(rc)? | \\.env[.-][^/]* | [^/]*\\.env | \\.dev\\.vars
              | [^/]*\\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)
              | id_(rsa|dsa|ecdsa|ed25519)[^/.]*
              | \\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)
              | \\.?(secrets?|credentials)(\\.(json|ya?ml|toml|ini|properties|txt))?
              | (service[-_]?account|client_secret)[^/]*\\.json
              | \\.(ssh|aws|gnupg)/.*
            )$""");
    private static final Pattern TEMPLATE = Pattern.compile("(?i)[.-](example|sample|template|dist)(\\.env)?$");

    /// The header and the start of a body, since code that only parses keys mentions the header too.
    private static final Pattern PRIVATE_KEY =
            Pattern.compile("-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\\s|\\\\[rn]){1,20}[A-Za-z0-9+/]{40}");

    private Secrets() {}

    public static boolean isLikelyAt(String path) {
        return SECRET_PATH.matcher(path).find() && !TEMPLATE.matcher(path).find();
    }

    public static boolean isLikelyIn(String text) {
        return text.contains("PRIVATE KEY-----") && PRIVATE_KEY.matcher(text).find();
    }
}
