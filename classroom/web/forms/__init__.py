"""WTForms forms. Validation lives here, so that the routes stay short."""
