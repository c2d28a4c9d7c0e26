/// The private Ollama server, its store of models, and the downloads from Hugging Face that fill it.
@NullMarked
package dev.precedent.services.ollama;

import org.jspecify.annotations.NullMarked;
