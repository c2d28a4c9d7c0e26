package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/// Reads a blob from its copy on disk, which saves starting git twice for each file.
final class Blobs {
    private static final int SHA_1_DIGITS = 40;

    private Blobs() {}

    /// The file's bytes, provided that it is small and that they still hash to the blob's id.
    static Optional<byte[]> inFile(Path file, String blob) {
        try {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > ExactText.MOST_BYTES) {
                return Optional.empty();
            }
            byte[] bytes = Files.readAllBytes(file);
            var digest = MessageDigest.getInstance(blob.length() == SHA_1_DIGITS ? "SHA-1" : "SHA-256");
            digest.update(("blob " + bytes.length + "\0").getBytes(US_ASCII));
            return HexFormat.of().formatHex(digest.digest(bytes)).equals(blob) ? Optional.of(bytes) : Optional.empty();
        } catch (IOException | NoSuchAlgorithmException _) {
            // Git still has the blob.
            return Optional.empty();
        }
    }
}
