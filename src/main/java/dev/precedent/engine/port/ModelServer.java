package dev.precedent.engine.port;

/// Where the language model comes from.
@FunctionalInterface
public interface ModelServer {
    /// The model that runs use now. Starts the private server if it is installed, and downloads nothing.
    ///
    /// @throws PrecedentException as unavailable, with the remedy, when the server or the model is missing
    LanguageModel connect();
}
